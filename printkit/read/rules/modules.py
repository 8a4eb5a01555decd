"""A rule set's `module:`: the Python of a built-in system, in a file of its folder such as `spellcasting_module.py`."""

from __future__ import annotations

from printkit.files import shipped
from printkit.model.module import Module, WordsLoader
from printkit.schema.fields import Keys

_SUFFIX = "_module"


def module_names() -> list[str]:
    return [path.stem.removesuffix(_SUFFIX) for path in shipped.matching(shipped.SYSTEMS, f"*/*{_SUFFIX}.py")]


def load_module(name: str | None, stats: Keys, words: WordsLoader) -> Module:
    """`name` is one of `module_names`, so only printkit's own files are ever run."""
    module: Module = shipped.systems_python(name + _SUFFIX)[0].module_for(stats, words) if name else Module(words)
    return module
