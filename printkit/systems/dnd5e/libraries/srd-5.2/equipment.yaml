# The plain things that a magic item can be, and the figures of spell scrolls.
gear:
  - {name: Club, kind: simple melee weapon, dice: 1d4, damage_type: bludgeoning, properties: light, mastery: Slow, icon: game:wood-club}
  - {name: Dagger, kind: simple melee weapon, dice: 1d4, damage_type: piercing, properties: "finesse, light", range: thrown 20/60 ft, mastery: Nick, icon: game:plain-dagger}
  - {name: Greatclub, kind: simple melee weapon, dice: 1d8, damage_type: bludgeoning, properties: two-handed, mastery: Push, icon: game:spiked-bat}
  - {name: Handaxe, also: [Hand Axe], kind: simple melee weapon, dice: 1d6, damage_type: slashing, properties: light, range: thrown 20/60 ft, mastery: Vex, icon: game:wood-axe}
  - {name: Javelin, kind: simple melee weapon, dice: 1d6, damage_type: piercing, range: thrown 30/120 ft, mastery: Slow, icon: game:thrown-spear}
  - {name: Light Hammer, kind: simple melee weapon, dice: 1d4, damage_type: bludgeoning, properties: light, range: thrown 20/60 ft, mastery: Nick, icon: game:flat-hammer}
  - {name: Mace, kind: simple melee weapon, dice: 1d6, damage_type: bludgeoning, mastery: Sap, icon: game:flanged-mace}
  - {name: Quarterstaff, also: [Quarter Staff], kind: simple melee weapon, dice: 1d6, damage_type: bludgeoning, versatile: 1d8, mastery: Topple, icon: game:bo}
  - {name: Sickle, kind: simple melee weapon, dice: 1d4, damage_type: slashing, properties: light, mastery: Nick, icon: game:sickle}
  - {name: Spear, kind: simple melee weapon, dice: 1d6, damage_type: piercing, versatile: 1d8, range: thrown 20/60 ft, mastery: Sap, icon: game:barbed-spear}
  - {name: Dart, kind: simple ranged weapon, dice: 1d4, damage_type: piercing, properties: finesse, range: thrown 20/60 ft, mastery: Vex, icon: game:dart}
  - {name: Light Crossbow, kind: simple ranged weapon, dice: 1d8, damage_type: piercing, properties: "loading, two-handed", range: ammunition 80/320 ft, mastery: Slow, icon: game:crossbow}
  - {name: Shortbow, also: [Short Bow], kind: simple ranged weapon, dice: 1d6, damage_type: piercing, properties: two-handed, range: ammunition 80/320 ft, mastery: Vex, icon: game:pocket-bow}
  - {name: Sling, kind: simple ranged weapon, dice: 1d4, damage_type: bludgeoning, range: ammunition 30/120 ft, mastery: Slow, icon: game:sling}
  - {name: Battleaxe, also: [Battle Axe], kind: martial melee weapon, dice: 1d8, damage_type: slashing, versatile: 1d10, mastery: Topple, icon: game:battered-axe}
  - {name: Flail, kind: martial melee weapon, dice: 1d8, damage_type: bludgeoning, mastery: Sap, icon: game:flail}
  - {name: Glaive, kind: martial melee weapon, dice: 1d10, damage_type: slashing, properties: "heavy, reach 10 ft, two-handed", mastery: Graze, icon: game:glaive}
  - {name: Greataxe, also: [Great Axe], kind: martial melee weapon, dice: 1d12, damage_type: slashing, properties: "heavy, two-handed", mastery: Cleave, icon: game:battle-axe}
  - {name: Greatsword, also: [Great Sword], kind: martial melee weapon, dice: 2d6, damage_type: slashing, properties: "heavy, two-handed", mastery: Graze, icon: game:two-handed-sword}
  - {name: Halberd, kind: martial melee weapon, dice: 1d10, damage_type: slashing, properties: "heavy, reach 10 ft, two-handed", mastery: Cleave, icon: game:halberd}
  - {name: Lance, kind: martial melee weapon, dice: 1d10, damage_type: piercing, properties: "heavy, reach 10 ft, two-handed (unless mounted)", mastery: Topple, icon: game:spear-feather}
  - {name: Longsword, also: [Long Sword], kind: martial melee weapon, dice: 1d8, damage_type: slashing, versatile: 1d10, mastery: Sap, icon: game:broadsword}
  - {name: Maul, kind: martial melee weapon, dice: 2d6, damage_type: bludgeoning, properties: "heavy, two-handed", mastery: Topple, icon: game:thor-hammer}
  - {name: Morningstar, also: [Morning Star], kind: martial melee weapon, dice: 1d8, damage_type: piercing, mastery: Sap, icon: game:spiked-mace}
  - {name: Pike, kind: martial melee weapon, dice: 1d10, damage_type: piercing, properties: "heavy, reach 10 ft, two-handed", mastery: Push, icon: game:spear-hook}
  - {name: Rapier, kind: martial melee weapon, dice: 1d8, damage_type: piercing, properties: finesse, mastery: Vex, icon: game:stiletto}
  - {name: Scimitar, kind: martial melee weapon, dice: 1d6, damage_type: slashing, properties: "finesse, light", mastery: Nick, icon: game:crescent-blade}
  - {name: Shortsword, also: [Short Sword], kind: martial melee weapon, dice: 1d6, damage_type: piercing, properties: "finesse, light", mastery: Vex, icon: game:gladius}
  - {name: Trident, kind: martial melee weapon, dice: 1d8, damage_type: piercing, versatile: 1d10, range: thrown 20/60 ft, mastery: Topple, icon: game:trident}
  - {name: Warhammer, also: [War Hammer], kind: martial melee weapon, dice: 1d8, damage_type: bludgeoning, versatile: 1d10, mastery: Push, icon: game:warhammer}
  - {name: War Pick, also: [Warpick], kind: martial melee weapon, dice: 1d8, damage_type: piercing, versatile: 1d10, mastery: Sap, icon: game:war-pick}
  - {name: Whip, kind: martial melee weapon, dice: 1d4, damage_type: slashing, properties: "finesse, reach 10 ft", mastery: Slow, icon: game:whip}
  - {name: Blowgun, kind: martial ranged weapon, dice: 1, damage_type: piercing, properties: loading, range: ammunition 25/100 ft, mastery: Vex, icon: game:dart}
  - {name: Hand Crossbow, kind: martial ranged weapon, dice: 1d6, damage_type: piercing, properties: "light, loading", range: ammunition 30/120 ft, mastery: Vex, icon: game:crossbow}
  - {name: Heavy Crossbow, kind: martial ranged weapon, dice: 1d10, damage_type: piercing, properties: "heavy, loading, two-handed", range: ammunition 100/400 ft, mastery: Push, icon: game:crossbow}
  - {name: Longbow, also: [Long Bow], kind: martial ranged weapon, dice: 1d8, damage_type: piercing, properties: "heavy, two-handed", range: ammunition 150/600 ft, mastery: Slow, icon: game:bow-arrow}
  - {name: Musket, kind: martial ranged weapon, dice: 1d12, damage_type: piercing, properties: "loading, two-handed", range: ammunition 40/120 ft, mastery: Slow, icon: game:musket}
  - {name: Pistol, kind: martial ranged weapon, dice: 1d10, damage_type: piercing, properties: loading, range: ammunition 30/90 ft, mastery: Vex, icon: game:blunderbuss}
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

masteries:
  Cleave:
    text: Once a turn, after a melee hit, attack a second creature within your reach and 5 ft of the first. That damage adds your ability modifier only if it is negative.
  Graze:
    text: A miss still deals your attack's ability modifier as damage of the weapon's type, which nothing else raises.
  Nick:
    text: Once a turn, the extra attack of a light weapon is part of your Attack action, and takes no bonus action.
  Push:
    text: A hit may push a Large or smaller creature up to 10 ft straight away from you.
  Sap:
    text: A creature that it hits has disadvantage on its next attack before the start of your next turn.
  Slow:
    text: A hit that deals damage may cut the creature's speed by 10 ft until the start of your next turn. This does not add up.
  Topple:
    text: "A hit may force a Con save, DC 8 + your attack's ability modifier + proficiency. Fail: prone."
  Vex:
    text: After a hit that deals damage, your next attack on that creature before the end of your next turn has advantage.

scrolls:
  name: Scroll of {spell}
  entry: Spell Scroll  # the item for a scroll whose spell is not named
  of_a_level: Spell Scroll (level {level})
  of_a_cantrip: Spell Scroll (cantrip)
  raised: Scroll of {spell} (level {level})
  icon: game:scroll-unfurled
  reading: "**Scroll:** one use, only if it is on your spell list. No material components."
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
