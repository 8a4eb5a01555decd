"""PyYAML's own scanner, made to take what libyaml takes, so that a file reads the same in a browser."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import yaml

_TAB = {"\t": " "}


class LikeLibyaml(yaml.BaseLoader):
    """PyYAML alone refuses a tab between words, and `{notes: Who goes there?}`.

    So while it looks for a token's end, such a character is shown to it as one that it takes. The text is unchanged.
    """

    _shown_as: Mapping[str, str] = {}
    _is_between_tokens = False

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]
        # Where a key may start, a tab would be indentation.
        if character == "\t" and (self.flow_level or not self.allow_simple_key) and self._is_between_tokens:
            return " "
        return self._shown_as.get(character, character)

    def scan_to_next_token(self) -> None:
        self._is_between_tokens = True
        super().scan_to_next_token()
        self._is_between_tokens = False

    def scan_plain(self) -> Any:
        return self._showing(_TAB | {"?": "a"}, super().scan_plain)

    def scan_tag(self) -> Any:
        return self._showing(_TAB | {",": " "} if self.flow_level else _TAB, super().scan_tag)

    def scan_block_scalar_indicators(self, start_mark: object) -> Any:
        return self._showing(_TAB | {"#": " "}, super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: object) -> Any:
        return self._showing(_TAB, super().scan_block_scalar_ignored_line, start_mark)

    def _showing(self, shown_as: Mapping[str, str], scan: Callable[..., Any], *given: object) -> Any:
        self._shown_as = shown_as
        token = scan(*given)
        self._shown_as = {}
        return token
