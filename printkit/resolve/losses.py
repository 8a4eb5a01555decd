"""What a borrowed monster had in its own game and has not in this one."""

from __future__ import annotations

from printkit.diagnostics import Report, quoted
from printkit.frozen import frozen_value
from printkit.model.ruleset import RuleSet
from printkit.schema.record import Record


@frozen_value
class Losses:
    """Names of actions and traits."""

    left_out: tuple[str, ...]
    shortened: tuple[str, ...]
    gone: tuple[str, ...]  # those left out, and those that a library's author did not take

    def lacks(self, name: str, parts: list[Record]) -> bool:
        """True if it has lost this already, so that `actions-` or `traits-` has nothing to do."""
        return name.casefold() in {each.casefold() for each in self.gone} - {part["name"].casefold() for part in parts}


def losses_of_library_entry(creature: Record, base: Record) -> Losses:
    """The user is not told of these, since the entry's author chose what to take."""
    return Losses((), (), (*base["losses"].gone, *(name for name in _names(base) if name not in _names(creature))))


def note_losses(creature: Record, losses: Losses, rules: RuleSet, report: Report) -> None:
    names = _names(creature)
    lost = [name for name in losses.left_out if name not in names]
    lost += [f"part of {name}" for name in losses.shortened if name in names]
    if lost:
        message = f"{quoted(creature['name'])} leaves out what needs a rule that {rules.name} lacks: {', '.join(lost)}"
        report.note(creature.where, message, "to keep one, write it in this game's terms under `actions+` or `traits+`")


def _names(creature: Record) -> list[str]:
    return [part["name"] for key in ("actions", "traits") for part in creature[key]]
