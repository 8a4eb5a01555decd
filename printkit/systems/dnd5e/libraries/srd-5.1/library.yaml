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
# What the rule books and the other edition call these items.
other_names:
  Apparatus of the Crab: [Apparatus of Kwalish]
  Arrow of Slaying: [Ammunition of Slaying]
  Deck of Many Things: [Mysterious Deck]
  Efficient Quiver: [Quiver of Ehlonna]
  Feather Token: [Quaal's Feather Token]
  Flame Tongue: [Flametongue]
  Glamoured Studded Leather Armor: [Glamoured Studded Leather]
  Handy Haversack: [Heward's Handy Haversack]
  Instant Fortress: [Daern's Instant Fortress]
  Iron Bands of Binding: [Iron Bands, Iron Bands of Bilarro]
  Marvelous Pigments: [Nolzur's Marvelous Pigments]
  Orb of Dragonkind: [Dragon Orb]
  Restorative Ointment: [Keoghtom's Ointment]
  Potion of Healing: [Health Potion, Potion of Health]
  Stone of Good Luck (Luckstone): [Luckstone]
