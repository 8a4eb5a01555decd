"""Writes a starter encounter, and beside it the schema that editors use for completion."""

from __future__ import annotations

import json
from pathlib import Path
from string import Template

from printkit.diagnostics import Report
from printkit.files import shipped, writing
from printkit.files.search import SearchPath
from printkit.model.ruleset import RuleSet
from printkit.read.rules.ruleset import load_ruleset
from printkit.tools.schema import encounter_schema

_FRAME = shipped.SYSTEMS / "base" / "starters" / "frame.yaml"


def write_starter(system: str, file: Path, force: bool) -> None:
    report, search = Report(), SearchPath()
    rules = load_ruleset(system, search, report)
    report.stop_if_failed()
    is_path = system.lower().endswith((".yaml", ".yml"))
    named = json.dumps(search.files.way_to(Path(system), file.parent), ensure_ascii=False) if is_path else rules.id
    own = next((path for path in shipped.matching(shipped.SYSTEMS, "*/starters/*.yaml") if path.stem == rules.id), None)
    creatures = shipped.text(own) if own and own != _FRAME and not is_path else _blank_creatures(rules)
    schema = file.with_name(f"{rules.id}.schema.json")
    frame = Template(shipped.text(_FRAME))
    text = frame.substitute(schema=schema.name, file=file.name, system=named, creatures=creatures.strip())
    writing.write_new({file: text}, force)
    writing.write_all([(schema, json.dumps(encounter_schema(system), indent=1).encode())])


def _blank_creatures(rules: RuleSet) -> str:
    """For a user's own rule set: each of its stats, ready to fill in."""
    stats = "".join(f"    {key}:{' ' * max(1, 16 - len(key))}# {field.about}\n" for key, field in rules.stats.items())
    npc = f"  - name: Bandit\n    count: 2\n{stats}    actions:\n      - {{name: Strike}}"
    return f"party:\n  - name: Hero\n{stats}\nnpcs:\n{npc}"
