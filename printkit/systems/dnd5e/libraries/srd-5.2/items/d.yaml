- name: Dagger of Venom
  kind: weapon
  rarity: rare
  icon: game:dripping-knife
  fits: [Dagger]
  bonus: 1
  uses: 1
  per: day
  applies: Poisoned
  text: |-
    You have +1 to attack and damage rolls with it.
    Once until dawn, a bonus action poisons the blade for 1 min or until it hits a creature. The one it hits makes a DC 15 Con save. Fail: 2d10 poison, and poisoned for 1 min.

- name: Dancing Sword
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:spinning-sword
  cost: bonus
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  text: |-
    Toss it up as a bonus action: it flies up to 30 ft and attacks a creature within 5 ft of it, with your attack roll, adding your ability modifier to damage. Each later bonus action flies it up to 30 ft, to a spot within 30 ft of you, and lets it attack again.
    After its fourth attack it returns to your hand. With no hand free it falls at your feet; if blocked, as near as it can get. It also stops hovering if you grasp it or are over 30 ft away.

- name: Decanter of Endless Water
  kind: wondrous item
  rarity: uncommon
  icon: game:jug
  cost: action
  applies: Prone
  text: |-
    As a Magic action, unstop it and give a command. Fresh or salt water pours until the start of your next turn.
    **Splash:** 1 gallon. **Fountain:** 5 gallons.
    **Geyser:** 30 gallons in a 30x1 ft line, which you can aim if you hold it (no action). One creature you pick in the line makes a DC 13 Str save. Fail: 1d4 bludgeoning and prone. Or it topples one object of up to 200 lb that nobody wears or carries.

- name: Deck of Illusions
  kind: wondrous item
  rarity: uncommon
  icon: game:card-random
  cost: action
  text: |-
    It has 34 cards, less 1d20-1 when found. As a Magic action, draw one at random and throw it up to 30 ft. A lifelike, harmless illusion forms over it. While you see the illusion from within 120 ft, a Magic action moves it anywhere within 30 ft of its card.
    Touch gives it away, as does a Study action with a DC 15 Int (Investigation) check. It lasts until dispelled or until its card is moved, and that card is then spent.
  table:
    rows:
      - [d100, Illusion, d100, Illusion]
      - ["01-03", Adult Red Dragon, 52-54, Hobgoblin Warrior]
      - ["04-06", Archmage, 55-57, Incubus]
      - ["07-09", Assassin, 58-60, Iron Golem]
      - [10-12, Bandit Captain, 61-63, Knight]
      - [13-15, Basilisk, 64-66, Kobold Warrior]
      - [16-18, Berserker, 67-69, Lich]
      - [19-21, Bugbear Warrior, 70-72, Medusa]
      - [22-24, Cloud Giant, 73-75, Night Hag]
      - [25-27, Druid, 76-78, Ogre]
      - [28-30, Erinyes, 79-81, Oni]
      - [31-33, Ettin, 82-84, Priest]
      - [34-36, Fire Giant, 85-87, Succubus]
      - [37-39, Frost Giant, 88-90, Troll]
      - [40-42, Gnoll Warrior, 91-93, Warrior Veteran]
      - [43-45, Goblin Warrior, 94-96, Wyvern]
      - [46-48, Guardian Naga, 97-00, You]
      - [49-51, Hill Giant, "", ""]

- name: Defender
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:swords-emblem
  fits: [melee weapon]
  bonus: 3
  text: You have +3 to attack and damage rolls with it. At your first attack with it on each of your turns, you may move any of that bonus to your AC, such as +1 to the rolls and +2 AC. The split holds until the start of your next turn, and the AC counts only while you hold it.

- name: Demon Armor
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:spiked-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 1
  text: While you wear it, you have +1 AC and know Abyssal. Its claws let your unarmed strikes deal 1d8 slashing in place of their bludgeoning, and give them +1 to attack and damage rolls.
  curse: Once it is on, it comes off only after Remove Curse or like magic on you, and until then you cannot choose to end the attunement. In it, you attack demons at disadvantage, and save at disadvantage against their spells and special abilities.

- name: Dimensional Shackles
  kind: wondrous item
  rarity: rare
  icon: game:manacles
  cost: action
  text: A Utilize action locks them on an incapacitated creature, Small to Large. It cannot teleport, change planes or otherwise move between dimensions, except by going through a portal. You, and any creature you name as you lock them, can remove them with a Utilize action. Once in 30 days the captive may try a DC 30 Str (Athletics) check; success frees it and destroys them.

- name: Dragon Orb
  kind: wondrous item
  rarity: artifact
  attunement: true
  icon: game:dragon-orb
  charges: 7
  regains: 1d4+3 at dawn
  casts: [{from: Cure Wounds, level: 9}, Daylight, Death Ward, Detect Magic, {from: Scrying, dc: 18}]
  text: |-
    Peer into it as a Magic action and make a DC 15 Cha save; the result holds while you are attuned. Pass: you control it. Fail: it has you charmed, you cannot choose to end the attunement, and it casts Suggestion on you at will (DC 18 Wis) for evil ends of the GM's choosing.
    In control, you can cast the spells below, and **Call Dragons** (Magic action, then not for 1 h): chromatic dragons within 40 miles, except gods, must come by the most direct route as soon as they can, and may be hostile.
    It has AC 20. Damage from a +3 weapon or Disintegrate destroys it; nothing else harms it.
  table:
    rows:
      - [Spell, Charges]
      - [Cure Wounds at level 9, "4"]
      - [Daylight, "1"]
      - [Death Ward, "2"]
      - [Detect Magic, "0"]
      - [Scrying (DC 18), "3"]

- name: Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist its dragon's damage type. Once until dawn, a Magic action tells you how far and which way the nearest dragon of that kind is, within 30 miles.
  table:
    rows:
      - [Dragon, Resists]
      - ["Black, copper", Acid]
      - ["Blue, bronze", Lightning]
      - ["Brass, gold, red", Fire]
      - [Green, Poison]
      - ["Silver, white", Cold]

- name: Dragon Slayer
  kind: weapon
  rarity: rare
  icon: game:spiked-dragon-head
  fits: [weapon]
  bonus: 1
  text: You have +1 to attack and damage rolls with it. Against a dragon it deals +3d6 damage of its own type.

- name: Dust of Disappearance
  kind: wondrous item
  rarity: uncommon
  icon: game:powder
  cost: action
  area: 10 ft emanation
  applies: Invisible
  text: Throw it in the air as a Utilize action, which uses it up. You and every creature and object in the area are invisible for 2d4 min (one roll for all). A creature reappears right after it makes an attack roll, deals damage or casts a spell.

- name: Dust of Dryness
  kind: wondrous item
  rarity: uncommon
  icon: game:powder-bag
  cost: action
  charges: 1d6+4
  text: |-
    Each charge is a pinch, sprinkled as a Utilize action.
    **On water:** up to a 15 ft cube shrinks to a nearly weightless pellet, the size of a marble. Smashing it on something hard (Utilize action) destroys it and frees the water.
    **On an elemental** made mostly of water, within 5 ft: it makes a DC 13 Con save. Fail: 10d6 necrotic. Pass: half.

- name: Dust of Sneezing and Choking
  kind: wondrous item
  rarity: uncommon
  icon: game:powder
  passes_for: Dust of Disappearance
  curse: "Even Identify takes it for Dust of Disappearance. It has one use. When it is thrown (Utilize action), the thrower and all creatures within 30 ft of the thrower make a DC 15 Con save; constructs, elementals, oozes, plants and undead pass. Fail: incapacitated and suffocating; save again at each turn's end. Lesser Restoration also ends it."

- name: Dwarven Plate
  kind: armor
  rarity: very rare
  icon: game:dwarf-helmet
  fits: [Half Plate Armor, Plate Armor]
  bonus: 2
  text: While you wear it, you have +2 AC. When something forces you along the ground, your reaction can shorten the move by up to 10 ft.

- name: Dwarven Thrower
  kind: weapon
  rarity: very rare
  attunement: by a dwarf, or one attuned to a Belt of Dwarvenkind
  icon: game:thor-hammer
  fits: [Warhammer]
  bonus: 3
  text: You have +3 to attack and damage rolls with it. It is also a thrown weapon, range 20/60 ft. A ranged hit deals +1d8 force, or +2d8 to a giant. Hit or miss, it returns to your hand at once.
