"""The one adapter from typed values to the keys by which templates, formulas and `printkit.load` read them."""

from __future__ import annotations

from dataclasses import Field, fields
from functools import cache, cached_property
from typing import Any, ClassVar, TypeVar

from printkit.schema.record import Record

_AS_THEY_ARE = frozenset((str, int, float, bool, type(None)))
_NO_KEYS = Record().changed()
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
    @cache
    def fields_by_key(cls) -> dict[str, str]:
        """The field behind each key, leaving out the keys that it takes from elsewhere."""
        no_keys = (cls._extends, cls._extra, *cls._private)
        return {each.name.rstrip("_"): each.name for each in fields(cls) if each.name not in no_keys}

    @classmethod
    @cache
    def defaults_by_key(cls) -> dict[str, object]:
        return {key: getattr(cls, name) for key, name in cls.fields_by_key().items() if hasattr(cls, name)}

    @classmethod
    @cache
    def _blank(cls) -> tuple[dict[str, str], dict[str, object]]:
        """Each field's key, and what each key reads as if its field was not given."""
        names, defaults = cls.fields_by_key(), cls.defaults_by_key()
        return {name: key for key, name in names.items()}, {key: plain(defaults.get(key)) for key in names}

    def as_a(self, kind: type[_Kind]) -> _Kind | None:
        """This value if it is of that kind, or else the nearest one of that kind that it extends."""
        if isinstance(self, kind):
            return self
        base: Keyed | None = vars(self)[self._extends] if self._extends else None
        return base.as_a(kind) if base else None

    @cached_property
    def by_key(self) -> Record:
        """Made once, and not to be changed. It knows where its values were written, and its `source`."""
        own, (keys, defaults) = vars(self), self._blank()
        base: Record = own[self._extends].by_key if self._extends else _NO_KEYS
        record = Record(base)
        record.update(defaults)
        for name, value in own.items():
            if name in keys:
                record[keys[name]] = value if type(value) in _AS_THEY_ARE else plain(value)
        if self._extra:
            record.update(getattr(self, self._extra))
        for name in self._optional:
            if not getattr(self, name):
                del record[name]
        record.where, record.places = getattr(self, "where", base.where), getattr(self, "places", base.places)
        record.source = self
        return record


def plain(value: object) -> Any:
    """A value as users read it: a `Keyed` one as its record, and a tuple as a list."""
    if isinstance(value, Keyed):
        return value.by_key
    if type(value) is tuple or type(value) is list:
        return [item if type(item) in _AS_THEY_ARE else plain(item) for item in value]
    return value
