"""The two credits, for views that still look them up by a card's `pack`."""

from types import SimpleNamespace

PACKS = {
    name: SimpleNamespace(
        id=name,
        credit=f"Figures from the {source} by Wizards of the Coast LLC, licensed CC-BY-4.0.",
        short_credit=f"{source} · Wizards of the Coast · CC-BY-4.0",
    )
    for name, source in (("srd-5.1", "SRD 5.1"), ("srd-5.2", "SRD 5.2.1"))
}
