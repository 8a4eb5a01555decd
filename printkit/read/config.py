"""The user's config file: print options for every encounter, and the folders that any of them may read."""

from __future__ import annotations

from printkit import limits
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.files.system import config_path
from printkit.frozen import frozen_value
from printkit.read.yaml.parsing import read_document
from printkit.schema.fields import Field, Keys, read_record
from printkit.schema.keys import PRINT
from printkit.schema.record import Record

_CONFIG = PRINT.plus(
    Keys(
        print=Field("record", "", of=PRINT),
        folders=Field("path", "Folders that any encounter may read from.", many=True),
    )
)


@frozen_value
class Config:
    printing: tuple[Record, ...] = ()  # the options at its top, then those under `print:`, which win
    folders: tuple[str, ...] = ()


def read_config(files: Files, report: Report) -> Config:
    path = config_path()
    with report.catching():
        if files.is_file(path) and files.read(path, limits.ENCOUNTER_BYTES):
            config = read_record(read_document(path, files, report), _CONFIG, report)
            return Config(tuple(filter(None, (config, config["print"]))), tuple(config["folders"]))
    return Config()
