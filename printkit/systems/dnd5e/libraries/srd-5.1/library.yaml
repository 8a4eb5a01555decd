credit: Figures from the SRD 5.1 by Wizards of the Coast LLC, licensed CC-BY-4.0.
short_credit: SRD 5.1 · Wizards of the Coast · CC-BY-4.0
written_for: 5e
edition: 2014
system: 5e
summary: ["CR {cr}", "AC {ac}", "{hp} HP"]
# A shapechanger is listed once for each form, and its plain name means one of these.
fighting_forms: [Hybrid Form, Vampire Form]
# The rule books name some spells after these wizards, and the SRD does not.
owners: [bigby, drawmij, evard, leomund, melf, mordenkainen, nystul, otiluke, otto, rary, tasha, tenser]
renamed: {hand: Arcane Hand, sword: Arcane Sword, magic aura: Arcanist's Magic Aura}
