"""Answers the page's one question about a text: with these edits made, what is it, and what do its forms show?"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from printkit.diagnostics import Fault, Report
from printkit.files.folder import Folder
from printkit.read.yaml.parsing import read_document
from printkit.read.yaml.splice.document import Document
from printkit.studio import edits
from printkit.studio.forms import Forms, forms_for, value_of
from printkit.studio.identity import kept_entries
from printkit.studio.outline import Outline
from printkit.studio.sheet import SHEETS, Sheet

_LIST_ROLES = ("party", "npcs", "cards")
_SYSTEM_LINE = re.compile(r"""^system:[ \t]*["']?([\w./-]+)""", re.I | re.M)


def edited(folder: Folder, encounter: Path, name: str, role: str, asked: dict[str, Any]) -> dict[str, Any]:
    """With a `role`, the text is that of another file, which the encounter names. Nothing is written.

    `before` is the form that the page shows, and the answer's `kept` says where each of its entries is now.
    """
    text, wanted = asked["text"], asked.get("edits") or []
    answer: dict[str, Any] = {"text": text, "form": None, "places": [], "kept": [], "fault": None}
    if role in _LIST_ROLES and name.lower().endswith(SHEETS):
        forms = forms_for(folder, encounter, saved_tree(folder, encounter))
        return _with_shape(answer | _edited_sheet(name, role, forms, asked), forms, asked)
    try:
        if not name.lower().endswith((".yaml", ".yml")):
            raise Fault("this kind of file has no forms")
        document = Document(text)
        if not isinstance(document.tree, dict | None) and role not in _LIST_ROLES:
            raise Fault("this file is not a list of `key: value` lines", "start it with a line like `system: 5e`")
    except Fault as fault:
        if wanted:
            raise
        answer["fault"] = fault.diagnostics[0].as_json()
        # Completion needs the fields even while the text is half typed.
        return (
            answer if asked.get("shape") else answer | {"shape": forms_for(folder, encounter, _system_in(text)).as_json}
        )
    outer = saved_tree(folder, encounter) if role else None
    is_a_list = role in _LIST_ROLES and not any(value_of(document.tree, each) for each in (*_LIST_ROLES, "system"))
    own_role = role if is_a_list else ""
    for edit in wanted:
        edits.apply(document, forms_for(folder, encounter, outer or document.tree).shape, own_role, edit)
    forms = forms_for(folder, encounter, outer or document.tree)
    outline = Outline(document.tree, forms.shape, own_role)
    answer |= {"text": document.text, "form": outline.form, "places": outline.places}
    return _with_shape(answer, forms, asked)


def _edited_sheet(name: str, role: str, forms: Forms, asked: dict[str, Any]) -> dict[str, Any]:
    try:
        sheet = Sheet(asked["text"], name, role, forms)
    except Fault as fault:
        if asked.get("edits"):
            raise
        return {"fault": fault.diagnostics[0].as_json()}
    for edit in asked.get("edits") or ():
        sheet = sheet.after(edit)
    return {"text": sheet.text, "form": Outline(sheet.entries, forms.shape, role).form, "places": sheet.places()}


def _with_shape(answer: dict[str, Any], forms: Forms, asked: dict[str, Any]) -> dict[str, Any]:
    answer["kept"] = list(kept_entries(asked.get("before"), answer["form"], in_place=bool(asked.get("edits"))))
    return answer if asked.get("shape") == forms.as_json["id"] else answer | {"shape": forms.as_json}


def _system_in(text: str) -> dict[str, str]:
    named = _SYSTEM_LINE.search(text)
    return {"system": named[1]} if named else {}


def saved_tree(folder: Folder, encounter: Path) -> Any:
    try:
        return read_document(encounter, folder.files(), Report())
    except Fault:
        return None
