credit: Figures from the SRD 5.2.1 by Wizards of the Coast LLC, licensed CC-BY-4.0.
short_credit: SRD 5.2.1 · Wizards of the Coast · CC-BY-4.0
written_for: 5e
edition: 2024
system: 5e-2024
summary: ["CR {cr}", "AC {ac}", "{hp} HP"]
# The rule books name some spells after these wizards, and the SRD does not.
owners: [bigby, drawmij, evard, leomund, melf, mordenkainen, nystul, otiluke, otto, rary, tasha, tenser]
renamed: {hand: Arcane Hand, sword: Arcane Sword, magic aura: Arcanist's Magic Aura}
# What the rule books and the other edition call these items.
other_names:
  Apparatus of the Crab: [Apparatus of Kwalish]
  Dragon Orb: [Orb of Dragonkind]
  Efficient Quiver: [Quiver of Ehlonna]
  Feather Token: [Quaal's Feather Token]
  Flame Tongue: [Flametongue]
  Glamoured Studded Leather: [Glamoured Studded Leather Armor]
  Handy Haversack: [Heward's Handy Haversack]
  Instant Fortress: [Daern's Instant Fortress]
  Iron Bands: [Iron Bands of Binding, Iron Bands of Bilarro]
  Marvelous Pigments: [Nolzur's Marvelous Pigments]
  Mysterious Deck: [Deck of Many Things]
  Potion of Healing: [Health Potion, Potion of Health]
  Stone of Good Luck (Luckstone): [Luckstone]
