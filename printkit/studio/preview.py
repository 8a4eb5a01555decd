"""The calls of `printkit preview`: one kit's pages, with switches that change no file."""

from __future__ import annotations

from printkit.diagnostics import Fault
from printkit.read.flags import read_flags
from printkit.studio.calls import Call, Calls
from printkit.studio.kit_calls import kit_questions
from printkit.studio.kit_state import SWITCHES
from printkit.studio.live_kit import LiveKit


def preview_calls(live: LiveKit) -> Calls:
    def switch(call: Call) -> None:
        if call.query.keys() - set(SWITCHES):
            raise Fault(f"the preview's switches are {', '.join(SWITCHES)}")
        read_flags(**{name: value for name, value in call.query.items() if value})  # refuses a bad value
        live.rebuild(dict(call.query))

    return Calls(kit_questions(lambda call: live), {"kit/options": switch})
