"""Which aids to print, as the encounter file and the flags ask for them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from printkit.diagnostics import Fault, Where
from printkit.frozen import frozen_value, replace


@frozen_value
class AidRequest:
    name: str
    options: object = None  # as the user wrote them; the aid's layout reads them
    where: Where | None = None
    is_added: bool = False  # by `aids+`, to whatever else prints
    is_extra: bool = False  # only a flag asks for it


@frozen_value
class AidChoice:
    listed: tuple[AidRequest, ...]  # by `aids`
    added: tuple[AidRequest, ...]  # by `aids+`
    left_out: frozenset[str]  # by `aids-`
    flagged: tuple[AidRequest, ...]  # by `--aid`, in place of all the others

    def to_print(self, usual_kit: Callable[[], Iterable[str]]) -> list[AidRequest]:
        """An added aid's options take the place of those that it had. A flagged one keeps those of the file."""
        in_the_file = {request.name: request for request in self.listed or map(AidRequest, usual_kit())}
        for request in self.added:
            if request.options or request.name not in in_the_file:
                in_the_file[request.name] = replace(request, is_added=True)
        kept = {name: request for name, request in in_the_file.items() if name not in self.left_out}
        if in_the_file and not (kept or self.flagged):
            raise Fault("every aid is left out, so there is nothing to print", "put one back")
        flagged = [request if request.options else in_the_file.get(request.name, request) for request in self.flagged]
        return [replace(request, is_extra=request.name not in kept) for request in flagged or kept.values()]
