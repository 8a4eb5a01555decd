"""What a person would call each piece: "Wren's tent", "Prone token", "Cheat sheet for The gate"."""

from __future__ import annotations

from collections import Counter

from printkit.formulas import as_text
from printkit.typeset.pieces.piece import Piece


def named(pieces: list[Piece], title: str, noun: str, fight: str | None, stock: str) -> list[Piece]:
    """Copies stay one object, with one name. Other pieces that would share a name are numbered."""
    distinct = {id(piece): piece for piece in pieces}
    names = {key: _name(piece, title, noun) + (f" for {fight}" if fight else "") for key, piece in distinct.items()}
    seen = Counter[str]()
    for key, piece in distinct.items():
        seen[name := names[key]] += 1
        numbered = name if seen[name] == 1 else f"{name} ({seen[name]})"
        distinct[key] = piece._replace(name=numbered, fight=fight, stock=stock)
    return [distinct[id(piece)] for piece in pieces]


def creature_label(subject: object) -> str | None:
    if not (isinstance(subject, dict) and "pc" in subject):
        return None
    return as_text(subject.get("label") or subject.get("name")) or None


def _name(piece: Piece, title: str, noun: str) -> str:
    subject = piece.subject
    if piece.spare:
        return f"Spare {noun}"
    if label := creature_label(subject):
        return f"{label}'s {noun}"
    if isinstance(subject, dict) and (name := as_text(subject.get("name"))):
        owner = as_text(subject.get("owner"))
        return f"{owner}'s {name} {noun}" if owner else f"{name} {noun}"
    return title
