"""The manual is run, and held equal to the code."""

import re
import shlex
import sys
import textwrap
from types import ModuleType

import limit_reference
import make_reference
import pytest
from paper import ROOT, SYSTEMS, lacking

from printkit import limits
from printkit.files.search import SearchPath
from printkit.formulas import formula, steps
from printkit.formulas.mechanics.functions import FUNCTIONS
from printkit.present.template_names import DmNames, template_name
from printkit.typeset.template import nodes, style

PAGES = {page.relative_to(ROOT).as_posix(): page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
EXAMPLE = re.compile(r"<!-- (?:file: (\S+)|run) -->\n *(`{3,})\w*\n(.*?)^ *\2$", re.S | re.M)


def read(name):
    return PAGES[name].read_text("utf-8")


@pytest.mark.parametrize("name", [name for name in PAGES if EXAMPLE.search(read(name))])
def test_the_examples_run_with_no_warning(desk, name):
    for file, _, text in EXAMPLE.findall(read(name)):
        if file:
            desk.write(file, text)
    commands = [
        line for file, _, text in EXAMPLE.findall(read(name)) if not file for line in textwrap.dedent(text).splitlines()
    ]
    for command in commands + ["printkit check ford.yaml"] * (name == "README.md"):
        result = desk.run(*shlex.split(command, comments=True)[1:])
        assert (result.exit_code, result.stderr) == (0, ""), command


@pytest.mark.parametrize("name", PAGES)
def test_tables_are_current_and_links_lead_somewhere(name):
    assert make_reference.refreshed(read(name)) == read(name), "run `make reference`"
    links = re.findall(r"\]\((?!http)([^)#]+)", read(name))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


def test_the_template_reference_is_whole():
    documented = set(
        re.findall(
            r"\w+", " ".join(re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", read("docs/templates.md"), flags=re.S)))
        )
    )
    names = {
        *nodes.KINDS,
        *nodes.CONTROLS,
        *style.PROPERTIES,
        *FUNCTIONS,
        *filter(str.isalpha, steps.ENVIRONMENT.tests),
        *steps.ENVIRONMENT.filters,
    }
    assert names - documented == set()


def test_each_formula_gives_what_the_manual_says():
    rows = re.findall(r"^\| `([^`]*\([^`]*)` \| `([^`]+)` \|", read("docs/templates.md"), re.M)
    assert len(rows) > 25
    assert [(source, repr(formula(source, None)({}))) for source, _ in rows] == rows


def test_every_limit_has_its_row():
    listed = {limit.name for group in limit_reference.GROUPS.values() for limit in group}
    assert listed == {name for name in vars(limits) if name.isupper()}, "see scripts/limit_reference.py"
    assert "| The file of a battle map | 200 MB |" in read("docs/reference.md")
    assert re.findall(r"table: limits (\w+)", read("docs/reference.md")) == list(limit_reference.GROUPS)


def test_the_reference_has_no_key_that_only_readers_write():
    assert [key for key in make_reference.ONLY_READERS_WRITE if f"`{key}`" in read("docs/reference.md")] == []


def test_the_example_of_a_view_prints(desk, monkeypatch):
    view, name = re.findall(r"```python\n(.*?)```", read("docs/architecture.md"), re.S)
    module = ModuleType("printkit.present.aids.bounties")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(view, vars(module))
    exec(name, given := {"template_name": template_name, "Bounty": module.Bounty})
    given["bounties"].__set_name__(DmNames, "bounties")
    monkeypatch.setattr(DmNames, "bounties", given["bounties"], raising=False)
    desk.write("layouts/posters.yaml", "size: poker")
    poster = "{for: each in bounties, front: {text: '{{ each.name }} {{ each.reward }}'}}"
    desk.write("templates/posters.yaml", f"pieces: [{poster}]")
    assert lacking(desk.build("{system: 5e, npcs: [3 orcs], aids: [posters]}")["posters"], "Orc 30") == []


def test_the_example_of_borrowing_does_what_it_says(desk):
    desk.write("lean.yaml", dict(each[::2] for each in EXAMPLE.findall(read("docs/rulesets.md")))["lean.yaml"])
    (wolf,) = desk.load("{system: lean.yaml, npcs: [Wolf]}", warnings=1).npcs
    assert (wolf["hp"], wolf["edge"], wolf["actions"][0]["applies"]) == (11, 2, "Floored")


def test_every_aid_and_system_is_shown():
    assert sorted(re.findall(r": `(.+)`\n\n.+\n\n!.*images/\1\.png", read("docs/gallery.md"))) == SearchPath().aids()
    assert (
        sorted(page.stem for page in ROOT.glob("docs/systems/*.md"))
        == SearchPath().names("rulesets")
        == sorted(SYSTEMS)
    )


def test_the_manual_lists_every_choice_of_a_key():
    assert "One of `melee`, `ranged`, `spell`, `save`." in read("docs/systems/world-of-roleplay.md")
