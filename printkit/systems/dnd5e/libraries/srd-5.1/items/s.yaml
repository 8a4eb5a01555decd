- name: Scarab of Protection
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:gold-scarab
  charges: 12
  text: While you carry it, you save against spells with advantage. When you fail a save against a necromancy spell or an undead's harmful effect, your reaction and 1 charge make it a pass. Spending the last charge destroys it. Held for 1 round, it shows writing that tells what it is.

- name: Scimitar of Speed
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:crescent-blade
  fits: [Scimitar]
  bonus: 2
  text: You have +2 to attack and damage rolls with it. On each of your turns, you may attack once with it as a bonus action.

- name: Serpentine Owl Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:owl
  cost: action
  text: |-
    It is a **giant owl** for up to 8 h, and rests 2 days after any use. It can speak to you by telepathy from anywhere on the same plane.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Shield of Missile Attraction
  kind: shield
  rarity: rare
  attunement: true
  icon: game:shield-bounces
  fits: [Shield]
  text: While you hold it, you resist the damage of ranged weapon attacks.
  curse: Once you attune, every ranged weapon attack on a target within 10 ft of you targets you instead. This lasts, even without the shield, until Remove Curse or like magic targets you.
  alias: Shield of Missile Resistance

- name: Shield, +1
  kind: shield
  rarity: uncommon
  icon: game:round-shield
  fits: [Shield]
  bonus: 1
  text: While you hold it, you have +1 AC on top of a shield's usual +2, so +3 in all.

- name: Shield, +1, +2, or +3
  kind: shield
  rarity: varies
  icon: game:checked-shield
  fits: [Shield]
  text: While you hold it, add its bonus to your AC, on top of a shield's usual +2.
  table:
    rows:
      - [Rarity, Bonus]
      - [Uncommon, "+1"]
      - [Rare, "+2"]
      - [Very rare, "+3"]

- name: Shield, +2
  kind: shield
  rarity: rare
  icon: game:bordered-shield
  fits: [Shield]
  bonus: 2
  text: While you hold it, you have +2 AC on top of a shield's usual +2, so +4 in all.

- name: Shield, +3
  kind: shield
  rarity: very rare
  icon: game:rosa-shield
  fits: [Shield]
  bonus: 3
  text: While you hold it, you have +3 AC on top of a shield's usual +2, so +5 in all.

- name: Silver Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:dorsal-scales
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist cold damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest silver dragon within 30 miles is, and which way.

- name: Silver Horn of Valhalla
  kind: wondrous item
  rarity: rare
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it to summon 2d4+2 spirits with a **berserker's** statistics within 60 ft. Each leaves after 1 h or at 0 HP. The horn then needs 7 days before its next use. They are friendly to your side and obey you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. At its turn's start it may take advantage on that turn's melee attacks; attacks on it then have advantage until its next turn.

- name: Silver Raven Figurine of Wondrous Power
  kind: wondrous item
  rarity: uncommon
  icon: game:raven
  cost: action
  casts: [Animal Messenger]
  text: |-
    It is a **raven** for up to 12 h, and rests 2 days after any use. You can cast Animal Messenger on the raven at will: it carries 25 words to someone you describe in a place you have visited, at 50 miles in 24 h.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Slippers of Spider Climbing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:slippers
  text: While you wear them, you climb at your walking speed with your hands free, on walls and even upside down on ceilings. They don't grip slippery surfaces, such as ice or oil.

- name: Sovereign Glue
  kind: wondrous item
  rarity: legendary
  icon: game:dripping-honey
  charges: 1d6+1
  text: Each charge is an ounce, which covers 1 square ft. It sets in 1 min, and joins any two objects for good. Only Universal Solvent, Oil of Etherealness or Wish parts them. Its jar must be lined with Oil of Slipperiness.

- name: Spell Scroll
  kind: scroll
  rarity: varies
  icon: game:scroll-unfurled
  text: |-
    You can read it only if its spell is on your class's list. Casting takes the spell's usual time and no materials, and destroys the scroll, unless interrupted. If the spell is above the levels you can cast, make a casting ability check, DC 10 + its level. Fail: the spell fades, to no effect.
    Copying a wizard spell to a spellbook needs an Arcana check at that DC, and destroys the scroll either way.
  table:
    rows:
      - [Level, Rarity, DC, To hit]
      - ["Cantrip, 1st", Common, "13", "+5"]
      - [2nd, Uncommon, "13", "+5"]
      - [3rd, Uncommon, "15", "+7"]
      - [4th, Rare, "15", "+7"]
      - [5th, Rare, "17", "+9"]
      - [6th, Very rare, "17", "+9"]
      - ["7th, 8th", Very rare, "18", "+10"]
      - [9th, Legendary, "19", "+11"]

- name: Spellguard Shield
  kind: shield
  rarity: very rare
  attunement: true
  icon: game:bolt-shield
  fits: [Shield]
  text: While you hold it, spell attacks on you have disadvantage, and you save with advantage against spells and other magic.

- name: Sphere of Annihilation
  kind: wondrous item
  rarity: legendary
  icon: game:black-hole-bolas
  text: |-
    This hovering sphere, 2 ft across, wipes out all matter that it engulfs. An artifact is unharmed, unless its own rules say otherwise. Anything else that only touches it takes 4d10 force. A creature whose space it enters makes a DC 13 Dex save or is touched.
    It stays still until controlled. Within 60 ft, use an action on a DC 25 Arcana check. Pass: it moves one way you pick, up to 5 ft × your Int modifier (at least 5 ft). Fail: it comes 10 ft toward you. If another controls it, contest Arcana checks instead, and the winner controls and may move it.
    If it meets a planar portal or an extradimensional space, the GM rolls.
  table:
    rows:
      - [d100, Result]
      - [1-50, It is destroyed.]
      - [51-85, "It goes through, or inside."]
      - [86-100, It and all creatures and objects within 180 ft go to a random plane.]

- name: Staff of Charming
  kind: staff
  rarity: rare
  attunement: by a bard, cleric, druid, sorcerer, warlock, or wizard
  icon: game:charm
  fits: [Quarterstaff]
  charges: 10
  regains: 1d8+2 at dawn
  casts: [Charm Person, Command, Comprehend Languages]
  text: |-
    Holding this magic quarterstaff, use an action and 1 charge to cast Charm Person, Command or Comprehend Languages, with your spell DC.
    Once until dawn, while you hold it, you may turn a failed save into a pass against an enchantment spell that targets you alone. After any pass against such a spell, your reaction and 1 charge turn it on its caster, as if you cast it.
    On spending the last charge, roll a d20: a 1 leaves it a nonmagical quarterstaff.

- name: Staff of Fire
  kind: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock, or wizard
  icon: game:fire-ray
  cost: action
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Burning Hands, Fireball, Wall of Fire]
  text: "While you hold it, you resist fire damage, and can spend charges to cast these with your spell DC. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [Spell, Charges]
      - [Burning Hands, "1"]
      - [Fireball, "3"]
      - [Wall of Fire, "4"]

- name: Staff of Frost
  kind: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock, or wizard
  icon: game:ice-spear
  cost: action
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Fog Cloud, Ice Storm, Wall of Ice, Cone of Cold]
  text: "While you hold it, you resist cold damage, and can spend charges to cast these with your spell DC. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [Spell, Charges]
      - [Fog Cloud, "1"]
      - [Ice Storm, "4"]
      - [Wall of Ice, "4"]
      - [Cone of Cold, "5"]

- name: Staff of Healing
  kind: staff
  rarity: rare
  attunement: by a bard, cleric, or druid
  icon: game:rod-of-asclepius
  cost: action
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Cure Wounds, Lesser Restoration, Mass Cure Wounds]
  text: "Holding it, spend charges to cast these with your spell DC and casting modifier. Cure Wounds heals 1d8 more for each level above 1st. On spending the last charge, roll a d20: on a 1 it vanishes forever."
  table:
    rows:
      - [Spell, Charges]
      - ["Cure Wounds, up to 4th level", 1 a level]
      - [Lesser Restoration, "2"]
      - [Mass Cure Wounds, "5"]

- name: Staff of Power
  kind: staff
  rarity: very rare
  attunement: by a sorcerer, warlock, or wizard
  icon: game:wizard-staff
  fits: [Quarterstaff]
  bonus: 2
  charges: 20
  regains: 2d8+4 at dawn
  casts:
    - Magic Missile
    - Ray of Enfeeblement
    - Levitate
    - Cone of Cold
    - {from: Fireball, level: 5}
    - Hold Monster
    - {from: Lightning Bolt, level: 5}
    - Wall of Force
    - Globe of Invulnerability
  text: |-
    You have +2 to attack and damage rolls with it. Held, it gives +2 to AC, saves and spell attacks, and an action casts a spell below with your DC and attack bonus.
    **Power Strike:** On a melee hit, 1 charge adds 1d6 force.
    **Retributive Strike** (action): Break the staff, destroying it. You have a 50% chance to escape to a random plane; otherwise you take 16 force per charge in it. All others within 30 ft make a DC 17 Dex save for half. Per charge, they take 8 force within 10 ft, 6 out to 20 ft, or 4 out to 30 ft.
    On spending the last charge, roll a d20. On a 1, it keeps only its +2 to attack and damage rolls. On a 20, it regains 1d8+2.
  table:
    rows:
      - [Charges, Spells]
      - ["1", "Magic Missile, Ray of Enfeeblement"]
      - ["2", Levitate]
      - ["5", "Cone of Cold, Fireball (5th level), Hold Monster, Lightning Bolt (5th level), Wall of Force"]
      - ["6", Globe of Invulnerability]

- name: Staff of Striking
  kind: staff
  rarity: very rare
  attunement: true
  icon: game:wood-stick
  fits: [Quarterstaff]
  bonus: 3
  charges: 10
  regains: 1d6+4 at dawn
  text: |-
    You have +3 to attack and damage rolls with it. On a melee hit, you may spend up to 3 charges, and each adds 1d6 force.
    On spending the last charge, roll a d20: a 1 leaves it a nonmagical quarterstaff.

- name: Staff of Swarming Insects
  kind: staff
  rarity: rare
  attunement: by a bard, cleric, druid, sorcerer, warlock, or wizard
  icon: game:wasp-sting
  cost: action
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Giant Insect, Insect Plague]
  text: |-
    Hold it to use a power, with your spell DC.
    **Giant Insect** (4 charges; concentration, 10 min): Up to 10 centipedes, 3 spiders, 5 wasps or 1 scorpion within 30 ft turn giant, obey you and act on your turn.
    **Insect Plague** (5; concentration, 10 min): A 20 ft sphere within 300 ft is lightly obscured and difficult terrain. A creature in it as it appears, first entering on a turn or ending its turn there takes 4d10 piercing; Con save for half.
    **Insect Cloud** (1): For 10 min, harmless insects heavily obscure a 30 ft radius for all but you, and move with you. Wind of 10 mph or more ends it.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Staff of the Magi
  kind: staff
  rarity: legendary
  attunement: by a sorcerer, warlock, or wizard
  icon: game:crescent-staff
  fits: [Quarterstaff]
  bonus: 2
  charges: 50
  regains: 4d6+2 at dawn
  casts:
    - Arcane Lock
    - Detect Magic
    - Enlarge/Reduce
    - Light
    - Mage Hand
    - Protection from Evil and Good
    - Flaming Sphere
    - Invisibility
    - Knock
    - Web
    - Dispel Magic
    - Ice Storm
    - Wall of Fire
    - Passwall
    - Telekinesis
    - {from: Conjure Elemental, casting_time: 1 action}
    - {from: Fireball, level: 7}
    - {from: Lightning Bolt, level: 7}
    - Plane Shift
  text: |-
    You have +2 to attack and damage rolls with it. Held, it gives +2 to spell attacks and advantage on saves against spells, and an action casts a spell below with your DC and casting ability.
    **Absorb** (reaction, while held): Cancel another's spell that targets you alone, and the staff gains its level in charges. Above 50, it explodes in a Retributive Strike.
    **Retributive Strike** (action): Break the staff, destroying it. You have a 50% chance to escape to a random plane; otherwise you take 16 force per charge in it. All others within 30 ft make a DC 17 Dex save for half. Per charge, they take 8 force within 10 ft, 6 out to 20 ft, or 4 out to 30 ft.
    On spending the last charge, roll a d20: on a 20 it regains 1d12+1.
  table:
    rows:
      - [Charges, Spells]
      - ["0", "Arcane Lock, Detect Magic, Enlarge/Reduce, Light, Mage Hand, Protection from Evil and Good"]
      - ["2", "Flaming Sphere, Invisibility, Knock, Web"]
      - ["3", Dispel Magic]
      - ["4", "Ice Storm, Wall of Fire"]
      - ["5", "Passwall, Telekinesis"]
      - ["7", "Conjure Elemental, Fireball (7th level), Lightning Bolt (7th level), Plane Shift"]

- name: Staff of the Python
  kind: staff
  rarity: uncommon
  attunement: by a cleric, druid, or warlock
  icon: game:snake
  cost: action
  text: |-
    Say its word and throw it to the ground within 10 ft. It becomes a **giant constrictor snake** with its own initiative. On your turn, if within 60 ft and not incapacitated, you can set its next move and action by thought, or give a general order.
    A bonus action and the word make it a staff again where it lies, and restore all its HP. If the snake drops to 0 HP, it dies and the staff is destroyed.

- name: Staff of the Woodlands
  kind: staff
  rarity: rare
  attunement: by a druid
  icon: game:tree-branch
  fits: [Quarterstaff]
  bonus: 2
  charges: 10
  regains: 1d6+4 at dawn
  casts:
    - Pass Without Trace
    - Animal Friendship
    - Speak with Animals
    - Barkskin
    - Locate Animals or Plants
    - Speak with Plants
    - {from: Awaken, casting_time: 1 action}
    - Wall of Thorns
  text: |-
    You have +2 to attack and damage rolls with it. Held, it gives +2 to spell attacks. An action casts a spell below with your DC.
    **Tree Form** (action, 1 charge): Planted in fertile earth, it becomes a 60 ft tree, with a trunk 5 ft across and a crown of 20 ft radius. Detect Magic shows faint transmutation. An action to touch it and say its word turns it back, and anyone in it falls.
    On spending the last charge, roll a d20: a 1 leaves it a nonmagical quarterstaff.
  table:
    rows:
      - [Charges, Spells]
      - ["0", Pass Without Trace]
      - ["1", "Animal Friendship, Speak with Animals"]
      - ["2", "Barkskin, Locate Animals or Plants"]
      - ["3", Speak with Plants]
      - ["5", Awaken]
      - ["6", Wall of Thorns]

- name: Staff of Thunder and Lightning
  kind: staff
  rarity: very rare
  attunement: true
  icon: game:lightning-storm
  fits: [Quarterstaff]
  bonus: 2
  applies: Stunned, Deafened
  text: |-
    You have +2 to attack and damage rolls with it. Each power works once until dawn.
    **Lightning:** On a melee hit, you may deal an extra 2d6 lightning.
    **Thunder:** On a melee hit, you may force a DC 17 Con save, with a crack heard for 300 ft. Fail: stunned until the end of your next turn.
    **Lightning Strike** (action): All in a 120 by 5 ft line make a DC 17 Dex save against 9d6 lightning, for half.
    **Thunderclap** (action): It is heard for 600 ft. All others within 60 ft make a DC 17 Con save. Fail: 2d6 thunder, and deafened for 1 min. Pass: half damage only.
    **Thunder and Lightning** (action): Lightning Strike and Thunderclap at once, without spending their own uses.

- name: Staff of Withering
  kind: staff
  rarity: rare
  attunement: by a cleric, druid, or warlock
  icon: game:skull-staff
  fits: [Quarterstaff]
  charges: 3
  regains: 1d3 at dawn
  text: "It is a magic quarterstaff. On a hit, you may spend 1 charge to deal an extra 2d10 necrotic and force a DC 15 Con save. Fail: for 1 h the target has disadvantage on Str and Con checks and saves."

- name: Stone of Controlling Earth Elementals
  kind: wondrous item
  rarity: rare
  icon: game:rune-stone
  cost: action
  uses: 1
  per: day
  text: Once until dawn, while it touches the ground, its command word summons an earth elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Stone of Good Luck (Luckstone)
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:shamrock
  text: While you carry it, you have +1 to saves and ability checks.

- name: Sun Blade
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:energy-sword
  fits: [Longsword]
  equipment: {damage_type: radiant, properties: finesse}
  bonus: 2
  text: |-
    Grip this hilt, and a bonus action makes or ends its blade: a finesse longsword that deals radiant in place of slashing. Proficiency with shortswords or longswords covers it. You have +2 to attack and damage rolls with it. Its hits deal an extra 1d8 radiant to undead.
    The blade gives sunlight, bright for 15 ft and dim for 15 ft more. An action changes both by 5 ft, to between 10 and 30 ft each.

- name: Swan Boat Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:swan
  cost: action
  text: It works once. Touch it to water at least 60 ft across, and it becomes a 50 by 20 ft boat for 24 h, which drives itself at 6 mph. Aboard, an action orders it to move, or to turn up to 90°. It carries 32 Medium or smaller creatures; a Large one counts as 4, and a Huge one as 9. An action dismisses it.

- name: Sword of Life Stealing
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:bloody-sword
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: A natural 20 to hit a creature deals an extra 3d6 necrotic, and you gain as many temporary HP as that extra damage. This doesn't work on constructs or undead.

- name: Sword of Sharpness
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:sword-slice
  fits: [Greatsword, Longsword, Scimitar]
  text: |-
    Against an object, its damage dice roll their maximum.
    A natural 20 to hit a creature deals an extra 4d6 slashing. Then roll a d20: another 20 cuts off a limb, or some other part if it has none. The GM rules on the effect.
    Its command word makes it give bright light for 10 ft and dim for 10 ft more, until you repeat it or sheathe the sword.

- name: Sword of Wounding
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:sword-wound
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: |-
    HP lost to it come back only by a short or long rest, never by magic or regeneration.
    Once per turn, you may wound a creature that you hit with it. At the start of each of its turns, it takes 1d4 necrotic per wound, then may make a DC 15 Con save to close them all. It, or anyone within 5 ft of it, can also close them with an action and a DC 15 Medicine check.
