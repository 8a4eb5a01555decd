"""What a person would call each piece: "Wren's tent", "Prone token", "Cheat sheet for The gate"."""

from __future__ import annotations

from collections import Counter

from printkit.typeset.pieces.piece import Piece


def named(pieces: list[Piece], title: str, noun: str, fight: str | None) -> list[Piece]:
    """Copies stay one object, with one name. Other pieces that would share a name are numbered."""
    distinct = {id(piece): piece for piece in pieces}
    names = {key: _name(piece, title, noun) + (f" for {fight}" if fight else "") for key, piece in distinct.items()}
    seen = Counter[str]()
    for key, piece in distinct.items():
        seen[name := names[key]] += 1
        numbered = name if seen[name] == 1 else f"{name} ({seen[name]})"
        distinct[key] = piece._replace(name=numbered, fight=fight)
    return [distinct[id(piece)] for piece in pieces]


def _name(piece: Piece, title: str, noun: str) -> str:
    subject = piece.subject
    if piece.spare:
        return f"Spare {noun}"
    if subject is None:
        return title
    if subject.is_creature:
        return f"{subject.name}'s {noun}"
    return f"{subject.owner}'s {subject.name} {noun}" if subject.owner else f"{subject.name} {noun}"
