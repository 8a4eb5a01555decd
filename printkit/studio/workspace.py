"""All that the studio's page can ask about one folder. It knows no HTTP, thread or disk: its `Folder` has the files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from printkit.diagnostics import Fault
from printkit.files.folder import Folder
from printkit.studio import editing, finding, home, maps, saving, uploads
from printkit.studio.access import files_for
from printkit.studio.calls import Call, Calls
from printkit.studio.forms import Forms, forms_for
from printkit.studio.kit_calls import kit_questions
from printkit.studio.merge.clashes import Sides
from printkit.studio.merge.files import merged_file
from printkit.studio.open_kits import OpenKits
from printkit.studio.thumbnails import thumbnail

_LONGEST_SEARCH = 200


class Workspace:
    """In a call, `file` is an encounter, and `name` the file being edited: that one, or one that it has as its `role`.

    `remember_folder` lets encounters read a further folder from now on, where there are such folders.
    """

    def __init__(self, folder: Folder, remember_folder: Callable[[Path], object] | None = None) -> None:
        self.folder, self._remember_folder, self._kits = folder, remember_folder, OpenKits(folder)
        self._start_page = home.StartPage(folder)
        self.calls = Calls(
            questions={
                "home": lambda call: self._start_page.as_json(1 if call["stepwise"] else None),
                "examples": lambda call: home.examples(folder),
                "file": lambda call: asdict(self._text_file(call).version),
                "find": self._find,
                "picture": lambda call: thumbnail(folder.inside(call["name"]), folder.files()),
                "map/picture": lambda call: maps.picture(folder, call),
                "map/layout": lambda call: maps.layout(folder, call),
                **kit_questions(lambda call: self._kits[call["file"]]),
            },
            commands={
                "new": self._new,
                "edit": self._edit,
                "save": self._save,
                "merge": self._merge,
                "renamed": lambda call: saving.new_names(folder, call["name"], call.json("text")["text"]),
                "paste": self._paste,
                "upload": self._upload,
                "kit/mark": lambda call: self._kits[call["file"]].mark_printed(),
                "kit/unmark": lambda call: self._kits[call["file"]].unmark_printed(),
                "kit/allow": self._allow,
            },
        )

    def forget_builds(self) -> None:
        """Each encounter is loaded anew when it is next asked for. What was downloaded of it is remembered."""
        self._kits.close()
        self._start_page = home.StartPage(self.folder)

    def _new(self, call: Call) -> object:
        if call["example"]:
            return {"file": home.copy_example(self.folder, call["example"])}
        asked = call.json("system", "title")
        return {"file": home.new_file(self.folder, asked["system"], asked["title"], call["follows"])}

    def _edit(self, call: Call) -> object:
        asked = call.json("text")
        try:
            return editing.edited(self.folder, self._encounter(call), call["name"], call["role"], asked)
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
            raise Fault("that change does not fit this file", "make it in the Text tab") from None

    def _save(self, call: Call) -> object:
        asked = call.json("text", "based_on")
        try:
            saved = self._text_file(call).save(asked["text"], asked["based_on"], bool(asked.get("as_unicode")))
        except saving.NotInCodePage as fault:
            return {"saved": None, "needs_unicode": fault.diagnostics[0].as_json()}
        return {"saved": saved and asdict(saved)}

    def _merge(self, call: Call) -> object:
        asked, shape, role = call.json("base", "mine", "theirs"), self._forms(call).shape, call["role"]
        texts, choices = Sides(asked["base"], asked["mine"], asked["theirs"]), asked.get("choices")
        return asdict(merged_file(call["name"], texts, shape, role, choices if isinstance(choices, list) else ()))

    def _find(self, call: Call) -> object:
        kind, words = call["kind"], call["words"][:_LONGEST_SEARCH]
        if kind == "icons":
            return finding.find_icons(words)
        tree = editing.saved_tree(self.folder, encounter := self._encounter(call))
        return finding.find(kind, words, encounter, tree, forms_for(self.folder, encounter, tree))

    def _paste(self, call: Call) -> object:
        return uploads.pasted(call.json("text")["text"], call["role"] or "npcs", self._forms(call).rules)

    def _upload(self, call: Call) -> object:
        self.folder.inside(beside := call["beside"])
        return uploads.dropped(self.folder, beside, call["name"], call.body, call["role"], self._forms(call).rules)

    def _allow(self, call: Call) -> None:
        kit, folder = self._kits[call["file"]], Path(call["folder"])
        if self._remember_folder is None or folder not in kit.wanted_folders:
            raise Fault("this encounter does not ask for that folder")
        self._remember_folder(folder)
        kit.rebuild()

    def _encounter(self, call: Call) -> Path:
        return self.folder.inside(call["file"])

    def _text_file(self, call: Call) -> saving.TextFile:
        return saving.TextFile(self.folder, call["name"], files_for(self.folder, self._encounter(call)).code_page)

    def _forms(self, call: Call) -> Forms:
        return forms_for(self.folder, encounter := self._encounter(call), editing.saved_tree(self.folder, encounter))
