"""The questions about a kit: its state, its pages and its downloads. The studio and the preview both answer them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from printkit.output.jobs import Job
from printkit.output.kit import Aid, Kit
from printkit.studio import printing
from printkit.studio.bundles import BUNDLES, zipped
from printkit.studio.calls import Answerer, Call, Media, NotThere
from printkit.studio.live_kit import LiveKit

_USUAL_DPI, _LEAST_DPI = 110, 12


def kit_questions(kit_for: Callable[[Call], LiveKit]) -> dict[str, Answerer]:
    return {
        "kit/state": lambda call: _state(kit_for(call)),
        "kit/page": lambda call: _page(kit_for(call), call),
        "kit/jobs": lambda call: printing.offer(_as_asked(kit_for(call), call)),
        "kit/download": lambda call: _download(kit_for(call), call),
    }


def _state(live: LiveKit) -> object:
    live.refresh()
    return live.state


def _page(live: LiveKit, call: Call) -> Media:
    dpi = max(call.number("dpi", _USUAL_DPI), _LEAST_DPI)
    return Media(live.picture(call["aid"], call.number("page", 0), dpi), "image/png")


def _as_asked(live: LiveKit, call: Call, **flags: object) -> Kit:
    return live.as_built(new={"0": False, "1": True}.get(call["new"]), **flags)


def _bundle(live: LiveKit, call: Call) -> Media:
    if (bundle := BUNDLES.get(call["bundle"])) is None:
        raise NotThere("there is no such download")
    kit = _as_asked(live, call, **bundle.flags)
    archive = zipped(kit)
    for job in kit.jobs if kit.options.sheet_formats else ():
        live.note_download(job.title, kit, job.pieces)
    return Media(archive, "application/zip", f"{live.path.stem}-{call['bundle']}.zip")


def _download(live: LiveKit, call: Call) -> Media:
    """One `aid`, `job` or `bundle`, or with none of them the whole kit."""
    if call["bundle"]:
        return _bundle(live, call)
    kit, name, stem = _as_asked(live, call), call["aid"] or call["job"], live.path.stem
    if kit.aids and not name:
        pdf = kit.merged_pdf()
        live.note_download("The whole kit", kit, kit.pieces)
        return Media(pdf, "application/pdf", f"{stem}.pdf")
    choices: Sequence[Aid | Job] = kit.aids if call["aid"] else kit.jobs
    if (chosen := next((each for each in choices if each.name == name), None)) is None:
        raise NotThere("that is no longer part of the kit")
    pdf = kit.pdf(chosen)
    live.note_download(chosen.title, kit, chosen.pieces)
    return Media(pdf, "application/pdf", f"{stem}-{name}.pdf")
