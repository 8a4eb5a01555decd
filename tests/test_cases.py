"""Small files with their right results, from `cases/`.

`input` is the encounter, beside `files`, and `args` go to `build`. `figures` are paths into `check --json`. By aid,
`prints`, `hides`, `counts` and `once` are about its text, and `pages` its length; `sheets` bounds the print jobs.
Standard error holds `warns` with a kit, `error` with none, and `says` in either case.
"""

import json
import re
from pathlib import Path

import paper
import pytest
import yaml

CASES = {
    f"{path.stem}: {name}": case
    for path in sorted(Path(__file__).parent.glob("cases/*.yaml"))
    for name, case in yaml.safe_load(path.read_text("utf-8")).items()
}


def figure(report, path):
    first, *steps = path.split("/")
    if first == "odds" and len(steps) == 4:
        rows = [row for row in report["odds"] if [row["attacker"], row["action"], row["target"]] == steps[:3]]
        return rows[0][steps[3]]
    for step in (first, *steps):
        if step == "#":
            return len(report)
        if isinstance(report, list):
            report = next(item for item in report if step in (item.get("name"), item.get("title")))
        else:
            report = report[step]
    return report


def times(aid, words):
    """A number counts only where it stands alone."""
    text = paper.text(f"out/fight/{aid}.pdf")
    if str(words).isdigit():
        return len(re.findall(rf"(?<!\d){words}(?!\d)", text))
    return paper.squeezed(text).count(paper.squeezed(words))


def by_aid(case, key):
    return [(aid, words) for aid, listed in case.get(key, {}).items() for words in listed]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_case_holds(desk, case):
    for name, text in {"fight.yaml": case["input"], **case.get("files", {})}.items():
        desk.write(name, text.encode())
    done = desk.run("build", "fight.yaml", *case.get("args", []))
    told = [str(words) for key in ("warns", "error", "says") for words in case.get(key, [])]
    assert [words for words in told if paper.squeezed(words) not in paper.squeezed(done.stderr)] == []
    if "error" in case or ("says" in case and done.exit_code):
        assert (done.exit_code, list(Path().glob("out/**/*.pdf"))) == (1, [])
        return
    assert done.exit_code == 0, done.stderr
    assert [each for each in by_aid(case, "prints") if not times(*each)] == []
    assert [each for each in by_aid(case, "hides") if times(*each)] == []
    assert [each for each in by_aid(case, "once") if times(*each) != 1] == []
    assert [
        (aid, words) for aid, words in by_aid(case, "counts") if times(aid, words) < case["counts"][aid][words]
    ] == []
    assert {aid: len(paper.pages(f"out/fight/{aid}.pdf")) for aid in case.get("pages", {})} == case.get("pages", {})
    if "sheets" in case:
        assert sum(len(paper.pages(f"out/fight/{job}.pdf")) for job in ("card-stock", "plain-paper")) <= case["sheets"]
    if "figures" in case:
        report = json.loads(desk.run("check", "fight.yaml", "--json").stdout)
        assert {path: figure(report, path) for path in case["figures"]} == case["figures"]
