"""A form's edits, made in the file as the user wrote it. An edit's `path` is one of the outline's."""

from __future__ import annotations

from typing import Any

from printkit.diagnostics import Fault
from printkit.read.yaml.splice.document import Document
from printkit.read.yaml.splice.marks import Steps
from printkit.schema.fields import Field, Keys
from printkit.schema.nodes import plain_key
from printkit.studio.entries import Entry, entries, in_short, is_keyed, long_form, names_in_a_line
from printkit.studio.outline import OTHERS
from printkit.studio.shapes import LISTS, keys_of
from printkit.studio.typed import as_words, written


def _gone() -> Fault:
    return Fault("that part of the file is no longer there", "look at the form again")


class Editor:
    """`op` is set, insert, remove, swap (with the next item), or rename (a key that no table has)."""

    def __init__(self, document: Document, op: str, value: Any) -> None:
        self.document, self.op, self.value = document, op, value

    def in_record(self, at: Steps, keys: Keys, path: Steps) -> None:
        key, rest = str(path[0]), path[1:]
        if key == OTHERS and len(rest) == 1:
            self._other((*at, str(rest[0])))
            return
        if key not in keys:
            raise _gone()
        raw = self.document.get(at)
        typed = next((typed for typed in raw if keys.key_for(typed) == key), key) if isinstance(raw, dict) else key
        field, own = keys[key], (*at, typed)
        if not rest:
            self._set(own, field, key)
            return
        if field.type in LISTS:
            self.in_list(own, field, key, rest)
        elif field.type == "record":
            if in_full := long_form(self.document.get(own), field):
                self.document.put(own, in_full)
            self.in_record(own, keys_of(field), rest)
        else:
            raise _gone()
        if self._takes_away() and not self.document.get(own):
            self._drop(own)

    def _takes_away(self) -> bool:
        return self.op == "remove" or (self.op == "set" and self.value in (None, "", []))

    def _drop(self, at: Steps) -> None:
        if isinstance(holder := self.document.get(at[:-1]), dict) and at[-1] in holder:
            self.document.remove(at)

    def _other(self, at: Steps) -> None:
        if self.op == "rename":
            self.document.rename(at, str(self.value))
        elif self._takes_away():
            self._drop(at)
        else:
            self.document.put(at, self.value)

    def _set(self, at: Steps, field: Field, role: str) -> None:
        if self._takes_away():
            self._drop(at)
        else:
            self.document.put(at, _as_written(self.value, field, role, self.document.get(at)))

    def in_list(self, at: Steps, field: Field, role: str, path: Steps) -> None:
        if (names := names_in_a_line(self.document.get(at), field)) is not None:
            self.document.put(at, names)
        listed, index, rest = entries(self.document.get(at), field, role), path[0], path[1:]
        if not isinstance(index, int) or index < 0:
            raise _gone()
        if self.op == "insert" and not rest:
            self._insert(at, field, role, listed[index] if index < len(listed) else None)
        elif index >= len(listed):
            raise _gone()
        elif rest:
            self._in_entry(at, listed[index], field, role, rest)
        elif self.op == "swap":
            self.document.swap((*at, *listed[index].steps[:1]))
        elif self.op == "remove":
            self._remove(at, listed[index])
        else:
            raise _gone()

    def _insert(self, at: Steps, field: Field, role: str, before: Entry | None) -> None:
        raw, item = self.document.get(at), _item(self.value, field)
        name_key = "title" if field.type == "fights" else "name"
        if is_keyed(raw, field) and name_key in item and item[name_key] not in raw and "from" not in item:
            self.document.put((*at, item.pop(name_key)), item)
            return
        if is_keyed(raw, field) and field.type == "creatures" and list(item) == ["from"] and item["from"] not in raw:
            self.document.put((*at, item["from"]), "1")
            return
        if raw and not isinstance(raw, list):
            self.document.make_a_list(at)
        last = len(raw) if isinstance(raw, list) else 1
        index = last if before is None else before.steps[0] if isinstance(raw, list) else 0
        self.document.insert((*at, index), in_short(item, field, role))

    def _remove(self, at: Steps, entry: Entry) -> None:
        steps = (*at, *entry.steps)
        is_alone = entry.key_is and len(self.document.get(steps[:-1])) == 1
        self.document.remove(steps[:-1] if is_alone else steps)

    def _in_entry(self, at: Steps, entry: Entry, field: Field, role: str, path: Steps) -> None:
        own, key, keys = (*at, *entry.steps), str(path[0]), keys_of(field, entry.head.get("name"))
        in_body = entry.body is not None and any(keys.key_for(typed) == key for typed in entry.body)
        # A creature's key may also name the monster that it starts from, so its new name goes beside it.
        if key == entry.key_is and not in_body and not (field.type == "creatures" and key == "name"):
            self.document.rename(own, self.value or ("1" if key == "count" else "?"))
        elif entry.body is not None:
            self.in_record(own, keys, path)
            if field.type == "aids" and len(entry.steps) == 2 and not self.document.get(own):
                self._without_options(own)
        elif entry.key_is and key == entry.value_is and self.value:
            self.document.put(own, self.value)
        else:
            item = {name: value for name, value in entry.head.items() if name != entry.key_is}
            changed = self._changed(item, keys, path)
            self.document.put(own, changed if entry.key_is else in_short(changed, field, role, entry.written))

    def _without_options(self, at: Steps) -> None:
        if len(self.document.get(at[:-1])) == 1:
            self.document.put(at[:-1], at[-1])

    def _changed(self, item: dict[str, Any], keys: Keys, path: Steps) -> dict[str, Any]:
        """A short form has no room for the edit, so it is made on a copy that is spelt out."""
        scratch = Document("")
        scratch.put((), item)
        Editor(scratch, self.op, self.value).in_record((), keys, path)
        return scratch.tree or {}


def _item(value: Any, field: Field) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _gone()
    keys = keys_of(field, value.get("name"))
    return {key: _as_written(each, keys[key], key) if key in keys else each for key, each in value.items()}


def _as_written(value: Any, field: Field, role: str, old: Any = None) -> Any:
    if field.type in LISTS and isinstance(value, list):
        return [in_short(_item(each, field), field, role) for each in value]
    if field.type == "record":
        return _item(value, field)
    return written(value, field, old)


def apply(document: Document, shape: Field, role: str, edit: dict[str, Any]) -> None:
    """`role` is given for a file that is only a list, such as a party's."""
    op, path, value, keys = edit["op"], tuple(edit["path"]), as_words(edit.get("value")), keys_of(shape)
    if op == "nest":
        wanted = {plain_key(key) for key in edit["keys"]}
        document.nest([typed for typed in document.tree if keys.key_for(typed) in wanted], "fights", value)
    elif role:
        Editor(document, op, value).in_list((), keys[role], role, path[1:])
    else:
        Editor(document, op, value).in_record((), keys, path)
