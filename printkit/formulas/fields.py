"""Fields whose values are code."""

from __future__ import annotations

from printkit import formulas
from printkit.schema.fields import Field


def formula_field(about: str, required: bool = False) -> Field:
    return Field("code", about, required=required, compile=formulas.formula)


def words_field(about: str, required: bool = False) -> Field:
    """Text that may hold `{{ formulas }}`."""
    return Field("code", about, required=required, compile=formulas.text_with_formulas)


def loop_field(about: str) -> Field:
    return Field("code", about, compile=formulas.loop)
