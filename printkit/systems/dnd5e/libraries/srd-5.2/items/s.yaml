- name: Scarab of Protection
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:gold-scarab
  charges: 12
  text: |-
    While it is on you, you have +1 AC, and your saves against spells have advantage.
    When you fail a save against a necromancy spell or an undead's harmful effect, your reaction and 1 charge make it a pass. Spending the last charge destroys it.

- name: Scimitar of Speed
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:quick-slash
  fits: [Scimitar]
  bonus: 2
  text: You have +2 to attack and damage rolls with it. Each turn of yours, a bonus action lets you attack with it once.

- name: Sending Stones
  kind: wondrous item
  rarity: uncommon
  icon: game:rune-stone
  cost: action
  uses: 1
  per: day
  casts: [{from: Sending, limit: only to the bearer of the other stone}]
  text: |-
    Touch one of the pair to cast **Sending** to whoever bears the other, at any distance: up to 25 words, and it can reply in kind at once. To another plane there is a 5% chance of failure, which you notice. A receiver may then block you for 8 h. If nobody bears the other, you know, and cast nothing.
    One casting spends both stones until dawn. Destroying one ends the other's magic.

- name: Sentinel Shield
  kind: shield
  rarity: uncommon
  icon: game:eye-shield
  fits: [Shield]
  text: While you hold it, your initiative rolls and Wis (Perception) checks have advantage.

- name: Serpentine Owl Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:owl
  cost: action
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Giant Owl** for up to 8 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 2 days.
    The owl can reach you by telepathy from anywhere on the same plane.

- name: Shield of Missile Attraction
  kind: shield
  rarity: rare
  attunement: true
  icon: game:shield-bounces
  fits: [Shield]
  text: While you hold it, you resist the damage of attacks with ranged weapons.
  curse: "Attuning curses you: any ranged weapon attack aimed at a creature within 10 ft of you is aimed at you instead, even if you put the shield aside. You cannot choose to end the attunement. Remove Curse or like magic on you ends this."
  alias: Shield of Missile Warding

- name: Shield of the Cavalier
  kind: shield
  rarity: very rare
  attunement: true
  icon: game:shield-bash
  fits: [Shield]
  bonus: 2
  uses: 1
  per: day
  applies: Prone
  text: |-
    While you hold it, you have +2 AC on top of a shield's usual bonus, and these powers.
    **Bash:** one attack of your Attack action can use the shield: reach 5 ft, Str modifier + proficiency bonus to hit, 2d6+2 + Str modifier force. You may push a creature hit up to 10 ft straight back, and knock it prone if it is no bigger than you.
    **Field** (reaction, once until dawn; concentration, 1 min): when you or an ally you see within 5 ft is attacked or saves against an area effect, raise a fixed 5 ft emanation from you. Whatever is not wholly inside is pushed to the nearest empty space outside. That attack or effect does nothing to those inside. Nothing crosses it, and no damage passes either way.

- name: Shield, +1
  kind: shield
  rarity: uncommon
  icon: game:round-shield
  fits: [Shield]
  bonus: 1
  text: While you hold it, you have +1 to AC, on top of a shield's usual bonus.

- name: Shield, +1, +2, or +3
  kind: shield
  rarity: varies
  icon: game:round-shield
  fits: [Shield]
  text: While you hold it, you have a bonus, set by its rarity, to AC, on top of a shield's usual bonus.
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
  text: While you hold it, you have +2 to AC, on top of a shield's usual bonus.

- name: Shield, +3
  kind: shield
  rarity: very rare
  icon: game:magic-shield
  fits: [Shield]
  bonus: 3
  text: While you hold it, you have +3 to AC, on top of a shield's usual bonus.

- name: Silver Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist cold damage. Once until dawn, a Magic action tells you how far and which way the nearest silver dragon is, within 30 miles.

- name: Silver Horn of Valhalla
  kind: wondrous item
  rarity: rare
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it as a Magic action, and not again for 7 days. It calls 2 spirits to empty spaces within 60 ft. Each is a **Berserker** that cannot be charmed or frightened, and leaves after 1 h or at 0 HP. They are friendly to your side and obey you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. While bloodied, it attacks and saves with advantage.

- name: Silver Raven Figurine of Wondrous Power
  kind: wondrous item
  rarity: uncommon
  icon: game:raven
  cost: action
  casts: [{from: Animal Messenger, limit: only on the raven}]
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Raven** for up to 12 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 2 days.
    You can cast **Animal Messenger** on the raven: for 24 h it flies up to 50 miles to a place you have visited, and gives 25 words to someone you describe.

- name: Slippers of Spider Climbing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:slippers
  text: While you wear them, you climb at your speed, hands free, on walls and even ceilings. They do not work on slippery surfaces, such as ice or oil.

- name: Sovereign Glue
  kind: wondrous item
  rarity: legendary
  icon: game:dripping-honey
  cost: action
  charges: 1d6+1
  text: "Each charge is an ounce, which covers 1 square foot and takes a Utilize action to apply. It sets in 1 min, joining any two objects for good: only Universal Solvent, Oil of Etherealness or Wish parts them. Its jar must be lined with Oil of Slipperiness."

- name: Spell Scroll
  kind: scroll
  rarity: varies
  icon: game:scroll-unfurled
  text: |-
    If its spell is on your list, read it to cast it once, in the usual time, with no materials. An interrupted casting keeps the scroll. If the level is beyond you, pass a casting ability check, DC 10 + the level, or lose the spell.
    Copying a wizard spell into a spellbook takes Int (Arcana) at that DC, and destroys the scroll either way.
  table:
    rows:
      - [Level, Rarity, DC, Attack]
      - ["0-1", Common, "13", "+5"]
      - ["2", Uncommon, "13", "+5"]
      - ["3", Uncommon, "15", "+7"]
      - ["4", Rare, "15", "+7"]
      - ["5", Rare, "17", "+9"]
      - ["6", Very rare, "17", "+9"]
      - [7-8, Very rare, "18", "+10"]
      - ["9", Legendary, "19", "+11"]

- name: Spellguard Shield
  kind: shield
  rarity: very rare
  attunement: true
  icon: game:shield-echoes
  fits: [Shield]
  text: While you hold it, spell attacks on you have disadvantage, and you save with advantage against spells and all other magic.

- name: Sphere of Annihilation
  kind: wondrous item
  rarity: legendary
  icon: game:vortex
  text: |-
    This hovering 2 ft globe wipes out all matter that it engulfs. It spares artifacts, unless they can be harmed by it. Anything else that touches it without being engulfed takes 8d10 force.
    It stays still until controlled. Within 60 ft, take a Magic action for a DC 25 Int (Arcana) check. Pass: you alone control it until the start of your next turn. Fail: it moves 10 ft straight at you.
    In control, a bonus action moves it one way, up to 5 ft times your Int modifier (at least 5 ft). A creature whose space it enters makes a DC 19 Dex save or takes 8d10 force. If that drops it to 0 HP, only its possessions remain.
    If it meets a planar portal or an extradimensional space, the GM rolls.
  table:
    rows:
      - [d100, Result]
      - ["01-50", It is destroyed.]
      - [51-85, It goes through or in.]
      - [86-00, It and every creature and object within 180 ft go to a random plane.]

- name: Staff of Charming
  kind: staff
  rarity: rare
  attunement: by a bard, cleric, druid, sorcerer, warlock or wizard
  icon: game:charm
  charges: 10
  regains: 1d8+2 at dawn
  casts: [Charm Person, Command, Comprehend Languages]
  text: |-
    Holding it, spend 1 charge to cast **Charm Person**, **Command** or **Comprehend Languages**, with your spell DC.
    When you save against an enchantment spell aimed only at you:
    **If you pass,** your reaction and 1 charge turn it on its caster, as though you cast it.
    **If you fail,** you may pass instead, once until dawn.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Staff of Fire
  kind: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock or wizard
  icon: game:fire-spell-cast
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Burning Hands, Fireball, Wall of Fire]
  text: "Holding it, you resist fire, and can cast these spells with your spell DC. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [Spell, Charges]
      - [Burning Hands, "1"]
      - [Fireball, "3"]
      - [Wall of Fire, "4"]

- name: Staff of Frost
  kind: staff
  rarity: very rare
  attunement: by a druid, sorcerer, warlock or wizard
  icon: game:ice-spell-cast
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Cone of Cold, Fog Cloud, Ice Storm, Wall of Ice]
  text: "Holding it, you resist cold, and can cast these spells with your spell DC. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [Spell, Charges]
      - [Cone of Cold, "5"]
      - [Fog Cloud, "1"]
      - [Ice Storm, "4"]
      - [Wall of Ice, "4"]

- name: Staff of Healing
  kind: staff
  rarity: rare
  attunement: by a bard, cleric or druid
  icon: game:rod-of-asclepius
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Cure Wounds, Lesser Restoration, Mass Cure Wounds]
  text: "Holding it, you can cast these spells with your own casting modifier. Cure Wounds heals 2d8 more for each level above 1. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [Spell, Charges]
      - [Cure Wounds, "1 per level, up to 4"]
      - [Lesser Restoration, "2"]
      - [Mass Cure Wounds, "5"]

- name: Staff of Power
  kind: staff
  rarity: very rare
  attunement: by a sorcerer, warlock or wizard
  icon: game:crescent-staff
  fits: [Quarterstaff]
  bonus: 2
  charges: 20
  regains: 2d8+4 at dawn
  casts:
    - Cone of Cold
    - {from: Fireball, level: 5}
    - Globe of Invulnerability
    - Hold Monster
    - Levitate
    - {from: Lightning Bolt, level: 5}
    - Magic Missile
    - Ray of Enfeeblement
    - Wall of Force
  text: |-
    It is a magic quarterstaff with +2 to attack and damage rolls. Holding it, you have +2 to AC, saves and spell attack rolls, and can cast these spells with your spell DC.
    On spending the last charge, roll a d20. A 1 leaves it only its +2 to attack and damage rolls; a 20 restores 1d8+2 charges.
    **Retributive Strike** (Magic action): break it, and it explodes in a 30 ft emanation. You have a 50% chance to escape to a random plane; otherwise you take 16 force for each charge in it. Each other creature there makes a DC 17 Dex save. Fail: 4 force for each charge. Pass: half.
  table:
    rows:
      - [Charges, Spells]
      - ["1", "Magic Missile, Ray of Enfeeblement"]
      - ["2", Levitate]
      - ["5", "Cone of Cold, Fireball at level 5, Hold Monster, Lightning Bolt at level 5, Wall of Force"]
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
  text: "It is a magic quarterstaff with +3 to attack and damage rolls. On a melee hit, spend up to 3 charges for +1d6 force each. On spending the last charge, roll a d20: a 1 leaves it a plain quarterstaff."

- name: Staff of Swarming Insects
  kind: staff
  rarity: rare
  attunement: by a bard, cleric, druid, sorcerer, warlock or wizard
  icon: game:wasp-sting
  charges: 10
  regains: 1d6+4 at dawn
  casts: [Giant Insect, Insect Plague]
  text: |-
    Holding it, cast these with your spell DC and attack bonus (action; concentration, 10 min).
    **Giant Insect** (4 charges): summon the spell's centipede, spider or wasp within 60 ft.
    **Insect Plague** (5 charges): a 20 ft sphere within 300 ft is lightly obscured difficult terrain. Once a turn, a creature there as you cast, entering or ending its turn makes a Con save: 4d10 piercing, half on a pass.
    **Cloud** (Magic action, 1 charge): for 10 min, harmless insects heavily obscure a 30 ft emanation from you, for everyone but you. A strong wind, such as Gust of Wind, ends it.
    On spending the last charge, roll a d20: a 1 destroys the staff.

- name: Staff of the Magi
  kind: staff
  rarity: legendary
  attunement: by a sorcerer, warlock or wizard
  icon: game:wizard-staff
  fits: [Quarterstaff]
  bonus: 2
  charges: 50
  regains: 4d6+2 at dawn
  casts:
    - Arcane Lock
    - Conjure Elemental
    - Detect Magic
    - Dispel Magic
    - Enlarge/Reduce
    - {from: Fireball, level: 7}
    - Flaming Sphere
    - Ice Storm
    - Invisibility
    - Knock
    - Light
    - {from: Lightning Bolt, level: 7}
    - Mage Hand
    - Passwall
    - Plane Shift
    - Protection from Evil and Good
    - Telekinesis
    - Wall of Fire
    - Web
  text: |-
    It is a magic quarterstaff with +2 to attack and damage rolls. Holding it, you have +2 to spell attack rolls and advantage on saves against spells, and can cast these spells with your spell DC. On spending the last charge, roll a d20: a 20 restores 1d12+1.
    **Absorb** (reaction, while held): cancel another's spell that targets only you, and the staff gains its level in charges. Going over 50 sets off the Retributive Strike.
    **Retributive Strike** (Magic action): break it, and it explodes in a 30 ft emanation. You have a 50% chance to escape to a random plane; otherwise you take 16 force for each charge in it. Each other creature there makes a DC 17 Dex save. Fail: 6 force for each charge. Pass: half.
  table:
    rows:
      - [Charges, Spells]
      - ["0", "Arcane Lock, Detect Magic, Enlarge/Reduce, Light, Mage Hand, Protection from Evil and Good"]
      - ["2", "Flaming Sphere, Invisibility, Knock, Web"]
      - ["3", Dispel Magic]
      - ["4", "Ice Storm, Wall of Fire"]
      - ["5", "Passwall, Telekinesis"]
      - ["7", "Conjure Elemental, Fireball at level 7, Lightning Bolt at level 7, Plane Shift"]

- name: Staff of the Python
  kind: staff
  rarity: uncommon
  attunement: true
  icon: game:snake-totem
  cost: action
  text: |-
    Throw it to an empty space within 10 ft (Magic action): it becomes a **Giant Constrictor Snake** that acts right after you. On your turn, if it is within 60 ft and you are not incapacitated, you direct it or give a general order by thought (no action). With no orders it defends itself.
    A bonus action makes it a staff again where it is, fully healed, and unable to change for 1 h. If the snake drops to 0 HP, the staff is destroyed.

- name: Staff of the Woodlands
  kind: staff
  rarity: rare
  attunement: by a druid
  icon: game:tree-branch
  fits: [Quarterstaff]
  bonus: 2
  charges: 6
  regains: 1d6 at dawn
  casts:
    - Animal Friendship
    - Awaken
    - Barkskin
    - Locate Animals or Plants
    - Pass without Trace
    - Speak with Animals
    - Speak with Plants
    - Wall of Thorns
  text: |-
    It is a magic quarterstaff with +2 to attack and damage rolls. Holding it, you have +2 to spell attack rolls, and can cast these spells with your spell DC.
    **Tree** (Magic action, 1 charge): plant it in earth in an empty space. It becomes a 60 ft tree, with a 5 ft trunk and a crown of 20 ft radius; Detect Magic shows faint transmutation. A touch and a Magic action turn it back, and anyone in it falls.
    On spending the last charge, roll a d20: a 1 leaves it a plain quarterstaff.
  table:
    rows:
      - [Charges, Spells]
      - ["1", "Animal Friendship, Speak with Animals"]
      - ["2", "Barkskin, Locate Animals or Plants, Pass without Trace"]
      - ["3", Speak with Plants]
      - ["5", Awaken]
      - ["6", Wall of Thorns]

- name: Staff of Thunder and Lightning
  kind: staff
  rarity: very rare
  attunement: true
  icon: game:lightning-branches
  fits: [Quarterstaff]
  bonus: 2
  applies: Stunned, Deafened
  text: |-
    It is a magic quarterstaff with +2 to attack and damage rolls. Each of its five powers works once until dawn.
    **Lightning** (on a melee hit, no action): +2d6 lightning.
    **Thunder** (on a melee hit, no action; heard for 300 ft): the target makes a DC 17 Con save or is stunned until the end of your next turn.
    **Both** (bonus action right after a melee hit): use those two together, spending neither's own use.
    **Lightning Strike** (Magic action): all in a 120x5 ft line make a DC 17 Dex save. Fail: 9d6 lightning. Pass: half.
    **Thunderclap** (Magic action; heard for 600 ft): all others in a 60 ft emanation from you make a DC 17 Con save. Fail: 2d6 thunder, and deafened for 1 min. Pass: half the damage only.

- name: Staff of Withering
  kind: staff
  rarity: rare
  attunement: true
  icon: game:skull-staff
  fits: [Quarterstaff]
  charges: 3
  regains: 1d3 at dawn
  text: "It is a magic quarterstaff. On a hit, you may spend 1 charge for +2d10 necrotic, and the target then makes a DC 15 Con save. Fail: for 1 h, its Str and Con checks and saves have disadvantage."

- name: Stone of Controlling Earth Elementals
  kind: wondrous item
  rarity: rare
  icon: game:stone-sphere
  cost: action
  uses: 1
  per: day
  text: With the stone touching the ground, a Magic action calls an **Earth Elemental** to an empty space you pick within 30 ft. It obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action). The stone works again at dawn.

- name: Stone of Good Luck (Luckstone)
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:clover
  text: While it is on you, your ability checks and saves have +1.

- name: Sun Blade
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:energy-sword
  fits: [Longsword]
  equipment: {damage_type: radiant, properties: finesse}
  bonus: 2
  text: |-
    Holding the hilt, a bonus action lights or puts out its blade. Lit, it has +2 to attack and damage rolls, and deals +1d8 radiant to undead. Proficiency with longswords or shortswords covers it.
    The blade gives sunlight, bright for 15 ft and dim for 15 ft more. A Magic action moves both figures up or down by 5 ft, between 10 and 30 ft.

- name: Swan Boat Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:swan
  cost: action
  text: Touch it to water at least 60 ft across as a Magic action. It becomes a 50x20 ft boat for 24 h, which drives itself at 6 miles an hour. Aboard, a Magic action orders it to move or to turn up to 90°. A Magic action dismisses it.

- name: Sword of Life Stealing
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:bloody-sword
  fits: [Glaive, Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: A natural 20 to hit a creature deals +15 necrotic, except to constructs and undead. You gain as many temporary HP as the necrotic damage that it takes.

- name: Sword of Sharpness
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:sword-slice
  fits: [Glaive, Greatsword, Longsword, Scimitar]
  text: A natural 20 to hit a creature deals +14 slashing and gives it a level of exhaustion. When you hit an object, the weapon's damage dice all count their highest.

- name: Sword of Wounding
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:sword-wound
  fits: [Glaive, Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: "A creature that it hits takes +2d6 necrotic and makes a DC 15 Con save. Fail: it cannot regain HP for 1 h; save again at each turn's end."
