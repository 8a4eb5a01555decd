"""What the page offers to print, with the advice that `printkit build` gives."""

from __future__ import annotations

from typing import Any

from printkit.output.jobs import Job, count_to_cut, held_back_advice
from printkit.output.kit import Aid, Kit
from printkit.output.printed.history import history_path
from printkit.studio.bundles import BUNDLES


def offer(kit: Kit) -> dict[str, Any]:
    return {
        "jobs": [_job(job, kit) for job in kit.jobs],
        "aids": [
            _listed(aid, f"Two-sided, flip on the {kit.options.duplex} edge. " * _has_backs(aid) + aid.advice)
            for aid in kit.aids
        ],
        "bundles": [{"name": name, "title": each.title, "advice": each.advice} for name, each in BUNDLES.items()],
        "recorded": kit.evening.search.files.exists(history_path(kit.evening.path)),
        "news": kit.news.lines if kit.options.new else [],
    }


def _job(job: Job, kit: Kit) -> dict[str, Any]:
    sides = f"two-sided, flipped on the {kit.options.duplex} edge" if _has_backs(job) else "one-sided"
    held = {piece.aid for piece in job.pieces}
    holds = [aid.title for aid in kit.aids if aid.name in held]
    advice = f"Load {job.title.lower()}, and print {sides}. {held_back_advice(job.sheets)}".strip()
    return _listed(job, advice) | {"holds": holds, "sheets": job.sheet_count}


def _listed(each: Aid | Job, advice: str) -> dict[str, Any]:
    return {
        "name": each.name,
        "title": each.title,
        "pages": len(each.sheets),
        "pieces": count_to_cut(each.pieces),
        "advice": advice,
    }


def _has_backs(each: Aid | Job) -> bool:
    return any(sheet.is_back for sheet in each.sheets)
