"""A browser has no libyaml, and must read every file that the desktop reads, to the same values."""

import pytest
import yaml
from paper import ROOT

from printkit.diagnostics import Fault, Report
from printkit.read.yaml import events
from printkit.read.yaml.parsing import parse
from printkit.studio.browser.parsed_yaml import ReplayingParser, key_of, packed

TEXTS = [
    "a: {b: c d, e: [f g, h]}\n",
    "a:\n  - b c\n  - d: e\n    f: g\n",
    "a: |\n  b\n  c\nd: >-\n  e\n",
    "a: \"b c\"\nd: 'e' # f\n",
    "a: &x [b,\n  c]\nd: *x\n",
]


def placed(value):
    if isinstance(value, dict):
        return value.where.line, [(placed(key), placed(item)) for key, item in value.items()]
    if isinstance(value, list):
        return value.where.line, list(map(placed, value))
    return value and (value[:], value.where.line, value.where.column, getattr(value.where, "end", None))


@pytest.fixture
def read(monkeypatch):
    def with_parser(parser, text):
        monkeypatch.setattr(events, "_new_parser", parser)
        try:
            return placed(parse(text, "fight.yaml", Report()))
        except Fault as fault:
            return fault

    return with_parser


@pytest.mark.parametrize("typed", [*"\t?:#,[]{}-!&*|>%@`'\"\\é😀", "\t\n", "? ", ": ", " #", "\t#"])
def test_one_more_character_anywhere_is_read_alike(read, typed):
    texts = [text[:at] + typed + text[at:] for text in TEXTS for at in range(len(text) - 1)]
    pairs = {text: (read(yaml.CBaseLoader, text), read(ReplayingParser({}), text)) for text in texts}
    assert [text for text, (there, here) in pairs.items() if not isinstance(there, Fault) and there != here] == []


def test_a_fault_keeps_its_words_and_its_line(read):
    parser = ReplayingParser({})
    for _ in ("parsed", "replayed"):
        (fault,) = read(parser, "a: b\nc: d: e\n").diagnostics
        assert (fault.message, fault.where.line) == ("YAML reads the second colon as another key", 2)
        assert "nesting is over the limit" in read(parser, "[" * 150_000).diagnostics[0].message


def test_what_was_parsed_ahead_is_replayed_whole(read):
    text = (ROOT / "templates" / "cheat-sheet.yaml").read_text("utf-8")
    assert read(ReplayingParser({key_of("known"): packed(text)}), "known") == read(yaml.CBaseLoader, text)
