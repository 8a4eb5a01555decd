"""Two tabs, an editor and a server that stops, at random, against a model of what each was told to write.

Every name, figure and comment is used once, so each can be traced. Set STUDIO_SEEDS to try more runs.
"""

import os
import random
import re
from itertools import count
from pathlib import Path

import pytest
import yaml
from simulated_tabs import Tabs

from printkit.files.folder import MemoryFolder

FILE = "fight.yaml"
FIGURES = ("hp", "ac")
ENTRIES = ["{name: N1, hp: 2}", "{name: N3, hp: 4, ac: 5}", "{name: N6, hp: 7}"]
LAYOUTS = [f" [{', '.join(ENTRIES)}]", "".join(f"\n  - {each}" for each in ENTRIES)]
FLOW_ENTRY = r"\{name: %s\b[^}]*\}"


def entries_in(text):
    return {entry["name"]: entry for entry in yaml.load(text, yaml.BaseLoader).get("npcs") or ()}


class Model:
    """A figure may go only if someone who saw it typed over it or removed its entry, or chose against it."""

    def __init__(self, text):
        self.places = {
            entry[key]: (name, key) for name, entry in entries_in(text).items() for key in FIGURES if key in entry
        }
        self.names, self.comments = set(entries_in(text)), []
        self.typed_over, self.seen_by_remover, self.removed, self.kept_after_all = set(), set(), set(), set()

    def set(self, name, key, figure, seen):
        self.names.add(name)
        self.kept_after_all |= {name} & self.removed
        self.places[figure] = name, key
        self.typed_over |= {entry.get(key) for entry in seen}

    def remove(self, name, seen):
        self.removed.add(name)
        self.seen_by_remover |= {entry.get(key) for entry in seen for key in FIGURES}

    def choose(self, clash, side):
        name, kept, lost = clash["place"][-1], clash[side], clash["theirs" if side == "mine" else "mine"]
        if name == "Order":
            return
        if kept and lost:
            assert self.places[kept] == self.places[lost] and clash["place"][0] == self.places[kept][0]
            self.typed_over.add(lost)
        elif kept:
            assert name in self.removed
            self.kept_after_all.add(name)
        else:
            assert name in self.removed
            self.seen_by_remover |= set(re.findall(r"\b\d+", lost))

    def check(self, text):
        found = entries_in(text)
        assert len(found) == text.count("name:"), "an entry is there twice"
        assert self.names - self.removed <= set(found) <= (self.names - self.removed) | self.kept_after_all
        figures = {entry[key]: (name, key) for name, entry in found.items() for key in FIGURES if key in entry}
        assert figures.items() <= self.places.items(), "a figure is misplaced"
        excused = self.typed_over | self.seen_by_remover
        assert set(self.places) - excused - set(figures) == set(), "a figure is lost"
        assert [each for each in self.comments if f"{each}\n" not in text] == []


class Evening:
    """What people and programs do while a fight is prepared."""

    def __init__(self, seed, folder, tabs):
        self.random, self.folder, self.tabs = random.Random(seed), folder, tabs
        self.model, self.numbers, self.held, self.removed_in = Model(self.on_disk()), map(str, count(10)), {}, {}
        self.rows_at_crash = []
        for tab in "AB":
            self.open(tab)

    def on_disk(self):
        return self.folder.contents[FILE].decode()

    def open(self, tab):
        self.tabs.do("open", tab, FILE)
        self.held.pop(tab, None)
        self.removed_in[tab] = set()

    def step(self):
        tab = self.random.choice("AB")
        view = self.tabs.views[tab]
        actions = {
            self.network: 30,
            self.wait: 4,
            self.look: 4,
            self.outside_save: 1.5,
            self.stop_or_start: 0.7,
            self.crash: 0.4,
        }
        if view["obstacle"]:
            actions[self.answer] = 5
        elif view["isOpen"]:
            actions[self.type] = 2
            if view["form"] and not view["formsAreLocked"]:
                actions |= {self.form_edit: 6, self.slow_edit: 2}
        self.random.choices(list(actions), actions.values())[0](tab)

    def network(self, tab):
        if self.tabs.requests:
            self.tabs.advance(self.random.choice(list(self.tabs.requests)))

    def wait(self, tab):
        self.tabs.do("wait", tab)

    def look(self, tab):
        self.tabs.do("call", tab, "look")

    def stop_or_start(self, tab):
        if self.tabs.is_up:
            self.tabs.stop()
        else:
            self.tabs.is_up = True

    def crash(self, tab):
        self.rows_at_crash += self.rows(tab)
        self.tabs.do("crash", tab)
        self.open(tab)

    def answer(self, tab):
        choices = [
            (clash, self.random.choice(["mine", "theirs"])) for clash in self.tabs.views[tab]["obstacle"]["clashes"]
        ]
        for clash, side in choices:
            self.model.choose(clash, side)
        self.tabs.do("call", tab, "settle", choices)

    def rows(self, tab):
        return (self.tabs.views[tab]["form"] or {}).get("npcs", [])

    def seen_in(self, tab, name):
        """A tab that is opened again has no forms until the studio answers, but its user knows what they held."""
        rows = self.rows(tab) or self.rows_at_crash
        return [
            entries_in(self.tabs.views[tab]["text"]).get(name, {}),
            *(row for row in rows if row["name"] == name),
        ]

    def is_there(self, tab, name):
        """A tab's forms and its text catch up with each other, but its user knows what they have removed."""
        return name not in self.removed_in[tab]

    def form_edit(self, tab):
        rows, op = self.rows(tab), self.random.choice(["set"] * 5 + ["insert", "insert", "remove", "swap"])
        at = self.random.randrange(len(rows)) if rows else 0
        if op == "insert" or not rows:
            name, figure = f"N{next(self.numbers)}", next(self.numbers)
            self.model.set(name, "hp", figure, [])
            self.tabs.do(
                "call", tab, "edit", [{"op": "insert", "path": ["npcs", at], "value": {"name": name, "hp": figure}}]
            )
        elif op == "set":
            self.set_in_form(tab, ["npcs", at], rows[at]["name"])
        elif self.is_there(tab, rows[at]["name"]) and len(rows) > 2:
            if op == "remove":
                self.model.remove(rows[at]["name"], self.seen_in(tab, rows[at]["name"]))
                self.removed_in[tab].add(rows[at]["name"])
            self.tabs.do("call", tab, "edit", [{"op": op, "path": ["npcs", at if op == "remove" else max(at - 1, 0)]}])

    def set_in_form(self, tab, path, name):
        """One or two keystrokes in one field."""
        key, run = self.random.choice(FIGURES), next(self.numbers)
        for _ in range(self.random.randint(1, 2) if self.is_there(tab, name) else 0):
            self.model.set(name, key, figure := next(self.numbers), self.seen_in(tab, name))
            self.tabs.do("call", tab, "set", [*path, key], figure, run)

    def slow_edit(self, tab):
        """Like an upload, it is begun on an entry, and made some time later."""
        if name := self.held.pop(tab, None):
            if path := self.tabs.do("held", tab):
                self.set_in_form(tab, path, name)
        elif rows := self.rows(tab):
            self.tabs.do("hold", tab, ["npcs", at := self.random.randrange(len(rows))])
            self.held[tab] = rows[at]["name"]

    def type(self, tab):
        text, before = self.tabs.views[tab]["text"], set(self.model.removed)
        changed = self.retyped(text, lambda name: self.seen_in(tab, name), lambda name: self.is_there(tab, name))
        self.removed_in[tab] |= (self.model.removed - before) | (entries_in(text).keys() - entries_in(changed).keys())
        self.tabs.do("call", tab, "type", changed, next(self.numbers))

    def outside_save(self, tab):
        text = self.on_disk()
        changed = self.retyped(text, lambda name: [entries_in(text)[name]], lambda name: True)
        assert self.folder.replace(FILE, text.encode(), changed.encode())

    def retyped(self, text, seen, is_there):
        """A change as a person makes it in an editor, with none of printkit's code."""
        names, op = (
            list(filter(is_there, entries_in(text))),
            self.random.choice(["set", "set", "insert", "remove", "comment"]),
        )
        if op == "comment" or not names:
            self.model.comments.append(comment := f"# note{next(self.numbers)}")
            return text.replace("npcs:", f"{comment}\nnpcs:") if "npcs:" in text else f"{text}{comment}\n"
        name, figure = self.random.choice(names), next(self.numbers)
        entry, is_one_line = re.search(FLOW_ENTRY % name, text)[0], "npcs: [" in text
        if op == "insert":
            self.model.set(new := f"N{next(self.numbers)}", "hp", figure, [])
            between = ", " if is_one_line else "\n  - "
            return text.replace(entry, f"{{name: {new}, hp: {figure}}}{between}{entry}")
        if op == "remove" and len(names) > 2:
            self.model.remove(name, seen(name))
            return re.sub(rf"{re.escape(entry)}, |, {re.escape(entry)}(?=\])|  - {re.escape(entry)}\n", "", text)
        self.model.set(name, key := self.random.choice(FIGURES), figure, seen(name))
        changed, found = re.subn(rf"{key}: \d+", f"{key}: {figure}", entry)
        return text.replace(entry, changed if found else f"{entry[:-1]}, {key}: {figure}}}")

    def end(self):
        self.tabs.is_up = True
        for _ in range(20):
            self.tabs.come_to_rest()
            asking = [tab for tab, view in self.tabs.views.items() if view["obstacle"]]
            if not asking:
                return
            self.answer(asking[0])


@pytest.mark.parametrize("seed", range(int(os.environ.get("STUDIO_SEEDS", 8))))
def test_no_edit_is_lost_or_misplaced(seed):
    folder = MemoryFolder(Path("/camp"), {FILE: f"system: 5e\nnpcs:{LAYOUTS[seed % 2]}\n".encode()})
    with Tabs(folder) as tabs:
        evening = Evening(seed, folder, tabs)
        for _ in range(4):
            for _ in range(120):
                evening.step()
            evening.end()
            shown = {(view["text"], view["unsaved"], view["failure"]) for view in tabs.views.values()}
            assert shown == {(evening.on_disk(), False, None)} and tabs.drafts == []
            evening.model.check(evening.on_disk())
