# The plain things that a magic item can be, and the figures of spell scrolls.
gear:
  - {name: Club, kind: simple melee weapon, dice: 1d4, damage_type: bludgeoning, properties: light, icon: game:wood-club}
  - {name: Dagger, kind: simple melee weapon, dice: 1d4, damage_type: piercing, properties: "finesse, light", range: thrown 20/60 ft, icon: game:plain-dagger}
  - {name: Greatclub, kind: simple melee weapon, dice: 1d8, damage_type: bludgeoning, properties: two-handed, icon: game:spiked-bat}
  - {name: Handaxe, also: [Hand Axe], kind: simple melee weapon, dice: 1d6, damage_type: slashing, properties: light, range: thrown 20/60 ft, icon: game:wood-axe}
  - {name: Javelin, kind: simple melee weapon, dice: 1d6, damage_type: piercing, range: thrown 30/120 ft, icon: game:thrown-spear}
  - {name: Light Hammer, kind: simple melee weapon, dice: 1d4, damage_type: bludgeoning, properties: light, range: thrown 20/60 ft, icon: game:flat-hammer}
  - {name: Mace, kind: simple melee weapon, dice: 1d6, damage_type: bludgeoning, icon: game:flanged-mace}
  - {name: Quarterstaff, also: [Quarter Staff], kind: simple melee weapon, dice: 1d6, damage_type: bludgeoning, versatile: 1d8, icon: game:bo}
  - {name: Sickle, kind: simple melee weapon, dice: 1d4, damage_type: slashing, properties: light, icon: game:sickle}
  - {name: Spear, kind: simple melee weapon, dice: 1d6, damage_type: piercing, versatile: 1d8, range: thrown 20/60 ft, icon: game:barbed-spear}
  - {name: Light Crossbow, kind: simple ranged weapon, dice: 1d8, damage_type: piercing, properties: "loading, two-handed", range: ammunition 80/320 ft, icon: game:crossbow}
  - {name: Dart, kind: simple ranged weapon, dice: 1d4, damage_type: piercing, properties: finesse, range: thrown 20/60 ft, icon: game:dart}
  - {name: Shortbow, also: [Short Bow], kind: simple ranged weapon, dice: 1d6, damage_type: piercing, properties: two-handed, range: ammunition 80/320 ft, icon: game:pocket-bow}
  - {name: Sling, kind: simple ranged weapon, dice: 1d4, damage_type: bludgeoning, range: ammunition 30/120 ft, icon: game:sling}
  - {name: Battleaxe, also: [Battle Axe], kind: martial melee weapon, dice: 1d8, damage_type: slashing, versatile: 1d10, icon: game:battered-axe}
  - {name: Flail, kind: martial melee weapon, dice: 1d8, damage_type: bludgeoning, icon: game:flail}
  - {name: Glaive, kind: martial melee weapon, dice: 1d10, damage_type: slashing, properties: "heavy, reach 10 ft, two-handed", icon: game:glaive}
  - {name: Greataxe, also: [Great Axe], kind: martial melee weapon, dice: 1d12, damage_type: slashing, properties: "heavy, two-handed", icon: game:battle-axe}
  - {name: Greatsword, also: [Great Sword], kind: martial melee weapon, dice: 2d6, damage_type: slashing, properties: "heavy, two-handed", icon: game:two-handed-sword}
  - {name: Halberd, kind: martial melee weapon, dice: 1d10, damage_type: slashing, properties: "heavy, reach 10 ft, two-handed", icon: game:halberd}
  - {name: Lance, kind: martial melee weapon, dice: 1d12, damage_type: piercing, properties: reach 10 ft, icon: game:spear-feather,
     text: "Its attacks on a target within 5 ft have disadvantage. On foot it takes two hands."}
  - {name: Longsword, also: [Long Sword], kind: martial melee weapon, dice: 1d8, damage_type: slashing, versatile: 1d10, icon: game:broadsword}
  - {name: Maul, kind: martial melee weapon, dice: 2d6, damage_type: bludgeoning, properties: "heavy, two-handed", icon: game:thor-hammer}
  - {name: Morningstar, also: [Morning Star], kind: martial melee weapon, dice: 1d8, damage_type: piercing, icon: game:spiked-mace}
  - {name: Pike, kind: martial melee weapon, dice: 1d10, damage_type: piercing, properties: "heavy, reach 10 ft, two-handed", icon: game:spear-hook}
  - {name: Rapier, kind: martial melee weapon, dice: 1d8, damage_type: piercing, properties: finesse, icon: game:stiletto}
  - {name: Scimitar, kind: martial melee weapon, dice: 1d6, damage_type: slashing, properties: "finesse, light", icon: game:crescent-blade}
  - {name: Shortsword, also: [Short Sword], kind: martial melee weapon, dice: 1d6, damage_type: piercing, properties: "finesse, light", icon: game:gladius}
  - {name: Trident, kind: martial melee weapon, dice: 1d6, damage_type: piercing, versatile: 1d8, range: thrown 20/60 ft, icon: game:trident}
  - {name: War Pick, also: [Warpick], kind: martial melee weapon, dice: 1d8, damage_type: piercing, icon: game:war-pick}
  - {name: Warhammer, also: [War Hammer], kind: martial melee weapon, dice: 1d8, damage_type: bludgeoning, versatile: 1d10, icon: game:warhammer}
  - {name: Whip, kind: martial melee weapon, dice: 1d4, damage_type: slashing, properties: "finesse, reach 10 ft", icon: game:whip}
  - {name: Blowgun, kind: martial ranged weapon, dice: 1, damage_type: piercing, properties: loading, range: ammunition 25/100 ft, icon: game:dart}
  - {name: Hand Crossbow, kind: martial ranged weapon, dice: 1d6, damage_type: piercing, properties: "light, loading", range: ammunition 30/120 ft, icon: game:crossbow}
  - {name: Heavy Crossbow, kind: martial ranged weapon, dice: 1d10, damage_type: piercing, properties: "heavy, loading, two-handed", range: ammunition 100/400 ft, icon: game:crossbow}
  - {name: Longbow, also: [Long Bow], kind: martial ranged weapon, dice: 1d8, damage_type: piercing, properties: "heavy, two-handed", range: ammunition 150/600 ft, icon: game:bow-arrow}
  - {name: Net, kind: martial ranged weapon, range: thrown 5/15 ft, icon: game:fishing-net,
     text: "A hit restrains a Large or smaller creature that has a form. A DC 10 Str check (action), or 5 slashing to the net (AC 10), frees it. You make only one attack when you throw it."}
  - {name: Padded Armor, also: [Padded], kind: light armor, ac: 11, ac_note: + Dex, properties: disadvantage on Stealth, icon: game:armor-vest}
  - {name: Leather Armor, also: [Leather], kind: light armor, ac: 11, ac_note: + Dex, icon: game:leather-vest}
  - {name: Studded Leather Armor, also: [Studded Leather, Studded Armor], kind: light armor, ac: 12, ac_note: + Dex, icon: game:leather-armor}
  - {name: Hide Armor, also: [Hide], kind: medium armor, ac: 12, ac_note: + Dex (max 2), icon: game:animal-hide}
  - {name: Chain Shirt, kind: medium armor, ac: 13, ac_note: + Dex (max 2), icon: game:mail-shirt}
  - {name: Scale Mail, also: [Scale Armor, Scale Mail Armor], kind: medium armor, ac: 14, ac_note: + Dex (max 2), properties: disadvantage on Stealth, icon: game:scale-mail}
  - {name: Breastplate, also: [Breastplate Armor, Breast Plate], kind: medium armor, ac: 14, ac_note: + Dex (max 2), icon: game:breastplate}
  - {name: Half Plate Armor, also: [Half Plate], kind: medium armor, ac: 15, ac_note: + Dex (max 2), properties: disadvantage on Stealth, icon: game:shoulder-armor}
  - {name: Ring Mail, also: [Ringmail, Ring Mail Armor], kind: heavy armor, ac: 14, properties: disadvantage on Stealth, icon: game:mail-shirt}
  - {name: Chain Mail, also: [Chainmail, Chain Mail Armor], kind: heavy armor, ac: 16, properties: "−10 ft speed under Str 13, disadvantage on Stealth", icon: game:chain-mail}
  - {name: Splint Armor, also: [Splint, Splint Mail], kind: heavy armor, ac: 17, properties: "−10 ft speed under Str 15, disadvantage on Stealth", icon: game:lamellar}
  - {name: Plate Armor, also: [Plate, Plate Mail, Full Plate], kind: heavy armor, ac: 18, properties: "−10 ft speed under Str 15, disadvantage on Stealth", icon: game:chest-armor}
  - {name: Shield, kind: shield, ac_bonus: 2, icon: game:round-shield}
  - {name: Arrow, kind: ammunition, icon: game:arrow-cluster}
  - {name: Bolt, also: [Crossbow Bolt], kind: ammunition, icon: game:heavy-arrow}
  - {name: Bullet, also: [Sling Bullet], kind: ammunition, icon: game:stone-pile}
  - {name: Needle, also: [Blowgun Needle], kind: ammunition, icon: game:triple-needle}

scrolls:
  name: Scroll of {spell}
  entry: Spell Scroll  # the item for a scroll whose spell is not named
  of_a_level: Spell Scroll (level {level})
  of_a_cantrip: Spell Scroll (cantrip)
  raised: Scroll of {spell} (level {level})
  icon: game:scroll-unfurled
  reading: "**Scroll:** one use, only if it is on your class's spell list. No material components."
  check: "If you cannot yet cast its level, pass a DC {dc} spellcasting ability check or it is wasted."
  check_dc: 10  # and the spell's level
  levels:  # from a cantrip up
    - {rarity: common, dc: 13, to_hit: 5}
    - {rarity: common, dc: 13, to_hit: 5}
    - {rarity: uncommon, dc: 13, to_hit: 5}
    - {rarity: uncommon, dc: 15, to_hit: 7}
    - {rarity: rare, dc: 15, to_hit: 7}
    - {rarity: rare, dc: 17, to_hit: 9}
    - {rarity: very rare, dc: 17, to_hit: 9}
    - {rarity: very rare, dc: 18, to_hit: 10}
    - {rarity: very rare, dc: 18, to_hit: 10}
    - {rarity: legendary, dc: 19, to_hit: 11}
