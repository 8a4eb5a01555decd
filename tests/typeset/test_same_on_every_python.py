"""A kit has the same bytes under each version of Python, the browser's included."""

import builtins
import inspect

from printkit import pipeline
from printkit.files.shipped import EXAMPLES, PACKAGE


def test_lengths_are_added_with_fsum_since_sum_rounds_otherwise_from_python_3_12(monkeypatch):
    plain_sum, callers = sum, set()

    def watched_sum(numbers, start=0):
        numbers, caller = list(numbers), inspect.currentframe().f_back
        if len(numbers) > 2 and any(isinstance(each, float) and not (each * 4096).is_integer() for each in numbers):
            callers.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return plain_sum(numbers, start)

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", watched_sum)
        for name in ("evening", "illevar", "scs"):
            assert pipeline.make(pipeline.load(EXAMPLES / f"{name}.yaml")).jobs
    assert [each for each in callers if each.startswith(str(PACKAGE))] == []
