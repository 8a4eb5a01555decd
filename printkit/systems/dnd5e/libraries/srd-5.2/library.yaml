credit: Figures from the SRD 5.2.1 by Wizards of the Coast LLC, licensed CC-BY-4.0.
short_credit: SRD 5.2.1 · Wizards of the Coast · CC-BY-4.0
written_for: 5e
edition: 2024
system: 5e-2024
summary: ["CR {cr}", "AC {ac}", "{hp} HP"]
# The rule books name some spells after these wizards, and the SRD does not.
owners: [bigby, drawmij, evard, leomund, melf, mordenkainen, nystul, otiluke, otto, rary, tasha, tenser]
renamed: {hand: Arcane Hand, sword: Arcane Sword, magic aura: Arcanist's Magic Aura}
