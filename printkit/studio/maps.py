"""A map as its editor shows it: the picture, and the grid and the sheets that its keys give."""

from __future__ import annotations

from typing import Any

from printkit.art import images
from printkit.art.decoder import Copy
from printkit.art.map_pixels import map_master
from printkit.diagnostics import Fault, Report, Where
from printkit.files.folder import Folder
from printkit.read.battle_map import MapEntry, read_map
from printkit.read.flags import NO_FLAGS
from printkit.read.options import print_options
from printkit.resolve.battle_map import laid_out, summary
from printkit.resolve.map_scale import scale_of
from printkit.schema.fields import read_record
from printkit.schema.keys import MAP, PRINT
from printkit.schema.nodes import scalar
from printkit.schema.record import Record
from printkit.studio.access import files_for
from printkit.studio.calls import Call, Media
from printkit.studio.editing import saved_tree
from printkit.studio.forms import value_of
from printkit.studio.plain_messages import plain_advice

_SHOWN_PIXELS = 6_000_000


def picture(folder: Folder, call: Call) -> Media:
    master, _ = map_master(_entry(folder, call).picture)
    size = images.decoder().size(master.data)
    copy = Copy((0, 0, *size), images.within(size, _SHOWN_PIXELS))
    return Media(images.decoder().jpeg(master.data, copy, images.PRINT_QUALITY), "image/jpeg")


def layout(folder: Folder, call: Call) -> dict[str, Any]:
    """As much as can be worked out. A map of unknown scale still has its size, so that it can be measured."""
    entry, encounter = _entry(folder, call), folder.inside(call["file"])
    master, size = map_master(entry.picture)
    printing = read_record(value_of(saved_tree(folder, encounter), "print"), PRINT, Report())
    answer: dict[str, Any] = {"pixels": size, "grid": None, "part": None, "sheets": [], "summary": None, "fault": None}
    try:
        answer["grid"] = scale_of(entry, master, size)[0]._asdict()
        battle_map = laid_out(entry, print_options(printing, NO_FLAGS, folder.files(), Report()))
    except Fault as fault:
        return answer | {"fault": {"message": fault.message, "hint": plain_advice(fault.hint, {})}}
    sheets = [{"number": number, **area._asdict()} for number, area in battle_map.tiling.sheets]
    return answer | {"part": battle_map.part._asdict(), "sheets": sheets, "summary": summary(battle_map)}


def _entry(folder: Folder, call: Call) -> MapEntry:
    """The call holds the map's keys as the form has them, which may be ahead of the saved file."""
    where, report = Where(str(folder.inside(call["name"]))), Report()
    keys = {key: scalar(call[key], where) for key in MAP if call[key]}
    entry = read_map(Record(map=keys), files_for(folder, folder.inside(call["file"])), report)
    if entry is None:
        first = report.diagnostics[0]
        raise Fault(first.message, plain_advice(first.hint, {}))
    return entry
