"""The key `standard`, which marks a status or a rule that only sums up the book's, so that the screen may say it more
fully. Its value is the checksum of the `text`: whoever rewords an ejected copy has made a house rule, and keeps it."""

from __future__ import annotations

from zlib import crc32

from printkit.schema.fields import Field

STANDARD = Field(
    "text",
    "`true` if it only sums up the book's rule, so that a block of the `screen` may replace it. "
    "Built-in rule sets give a checksum, which lapses when the `text` is changed.",
)


def checksum(text: object) -> str:
    return f"x{crc32(str(text).encode()):08x}"[:6]


def drop_lapsed_marks(node: object) -> None:
    """Takes `standard` from every item under `node` that it no longer holds for."""
    if isinstance(node, dict):
        if "standard" in node and str(node["standard"]).casefold() not in ("true", checksum(node.get("text"))):
            del node["standard"]
        drop_lapsed_marks(node.get("items"))
    elif isinstance(node, list):
        for item in node:
            drop_lapsed_marks(item)
