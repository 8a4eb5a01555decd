"""Receipts that release 1.0 left in output folders. They held copies of the build's inputs, secrets and all."""

from __future__ import annotations

from collections.abc import Mapping


def may_hold_inputs(receipt: Mapping[str, object]) -> bool:
    """An empty receipt is one that could not be read, and may hold some too."""
    return "inputs" in receipt or not receipt


def without_inputs(receipt: Mapping[str, object]) -> dict[str, object]:
    return {key: receipt.get(key) for key in ("version", "file", "pieces")}
