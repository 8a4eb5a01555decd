"""Frozen dataclasses that are quick to define, to make and to copy.

`dataclass` writes and compiles up to six methods for each class, which took a tenth of a kit's time. These classes
share one set, and a value holds only the fields that it was given: the class has the defaults. The type checker, and
not the run, tells of a field that is missing or unknown.
"""

from __future__ import annotations

from dataclasses import MISSING, dataclass, fields
from itertools import filterfalse
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class")


@dataclass_transform(kw_only_default=True, eq_default=False, frozen_default=True)
def frozen(cls: type[_Class]) -> type[_Class]:
    """A frozen dataclass whose fields are given by name, and whose values are equal only to themselves."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or else `dataclass` works one out
    made: Any = dataclass(cls, init=False, repr=False, eq=False, kw_only=True, frozen=True)
    defaults = {each.name: each.default_factory() for each in fields(made) if each.default_factory is not MISSING}
    return _with(cls, __init__=_by_name, **defaults)


@dataclass_transform(frozen_default=True)
def frozen_value(cls: type[_Class]) -> type[_Class]:
    """A frozen dataclass whose values are equal if their fields are."""
    values = attrgetter(*vars(frozen(cls))["__dataclass_fields__"])
    return _with(
        cls,
        __init__=_in_order,
        __eq__=lambda self, other: type(other) is type(self) and values(self) == values(other),
        __hash__=lambda self: hash(values(self)),
        __repr__=lambda self: f"{cls.__name__}{values(self)!r}",
    )


def _with(cls: type[_Class], **members: object) -> type[_Class]:
    for name, member in members.items():
        setattr(cls, name, member)
    return cls


def _by_name(self: object, /, **given: object) -> None:
    vars(self).update(given)


def _in_order(self: Any, /, *values: object, **given: object) -> None:
    vars(self).update(zip(self.__dataclass_fields__, values, strict=False), **given)


if TYPE_CHECKING:  # the type checker knows this name, and checks the fields that it is given
    from dataclasses import replace as replace
else:

    def replace(original, /, **changes):
        """A copy with some fields changed, and without what the original has cached."""
        copy = object.__new__(type(original))
        vars(copy).update(vars(original), **changes)
        for cached in filterfalse(original.__dataclass_fields__.__contains__, vars(original)):
            del vars(copy)[cached]
        return copy
