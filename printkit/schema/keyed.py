"""The one adapter from typed values to the keys by which templates, formulas and `printkit.load` read them."""

from __future__ import annotations

from dataclasses import Field, fields
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from printkit.schema.record import Record

_AS_THEY_ARE = frozenset((str, int, float, bool, type(None)))
_FIELDS: dict[type, dict[str, str]] = {}
_Kind = TypeVar("_Kind", bound="Keyed")


class Keyed:
    """The base of every frozen dataclass that users read by key. Each field is a key, with `from_` read as `from`.

    A subclass may say more beside its bases, as in `class Tent(Keyed, extends="creature", private=("guise",))`:

    - `extends` names a field whose own keys show through, wherever this class has no field of that name.
    - `extra` names a field that holds a mapping of further keys, such as a rule set's stats. They win over fields.
    - `private` names fields that are no keys.
    - `optional` names fields that are keys only while they have a value.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _extends: ClassVar[str | None] = None
    _extra: ClassVar[str | None] = None
    _private: ClassVar[tuple[str, ...]] = ("where", "places")
    _optional: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(
        cls,
        extends: str | None = None,
        extra: str | None = None,
        private: tuple[str, ...] = (),
        optional: tuple[str, ...] = (),
    ) -> None:
        cls._extends, cls._extra = extends or cls._extends, extra or cls._extra
        cls._private, cls._optional = cls._private + private, cls._optional + optional

    @classmethod
    def fields_by_key(cls) -> dict[str, str]:
        """The field behind each key, leaving out the keys that it takes from elsewhere."""
        if cls not in _FIELDS:
            no_keys = (cls._extends, cls._extra, *cls._private)
            _FIELDS[cls] = {each.name.rstrip("_"): each.name for each in fields(cls) if each.name not in no_keys}
        return _FIELDS[cls]

    def as_a(self, kind: type[_Kind]) -> _Kind | None:
        """This value if it is of that kind, or else the nearest one of that kind that it extends."""
        if isinstance(self, kind):
            return self
        base: Keyed | None = vars(self)[self._extends] if self._extends else None
        return base.as_a(kind) if base else None

    @cached_property
    def by_key(self) -> Record:
        """Made once, and not to be changed. It knows where its values were written, and its `source`."""
        own = vars(self)
        base: Record = own[self._extends].by_key if self._extends else Record()
        record = Record(base)
        for key, name in self.fields_by_key().items():
            record[key] = value if type(value := own[name]) in _AS_THEY_ARE else plain(value)
        if self._extra:
            record.update(own[self._extra])
        for name in self._optional:
            if not own[name]:
                del record[name]
        record.where, record.places, record.source = own.get("where", base.where), own.get("places", base.places), self
        return record


def plain(value: object) -> Any:
    """A value as users read it: a `Keyed` one as its record, and a tuple as a list."""
    if isinstance(value, Keyed):
        return value.by_key
    if type(value) is tuple or type(value) is list:
        return [item if type(item) in _AS_THEY_ARE else plain(item) for item in value]
    return value
