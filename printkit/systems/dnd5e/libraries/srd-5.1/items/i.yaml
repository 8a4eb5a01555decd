- name: Immovable Rod
  kind: rod
  rarity: uncommon
  icon: game:bo
  cost: action
  text: Press its button, and it stays where it is, even in midair, until anyone uses an action to press it again. It bears 8,000 lb; under more, it switches off and falls. An action and a DC 30 Str check shifts it up to 10 ft.

- name: Instant Fortress
  kind: wondrous item
  rarity: rare
  icon: game:stone-tower
  cost: action
  text: |-
    Set down this 1-inch cube and say its word. It grows into an adamantine tower, 20 ft square and 30 ft high, with two floors, arrow slits, and a ladder and trapdoor to its battlement. It can't be tipped. While it is empty, an action and a word dismiss it.
    Creatures where it appears make a DC 15 Dex save against 10d10 bludgeoning, for half. Either way they are pushed to a free space beside it. Loose objects take it all, and are pushed too.
    Its door faces you, and opens only at your word (a bonus action), not to Knock or like magic. The roof, door and each wall have 100 HP. They are immune to nonmagical weapons other than siege weapons, and resist all else. Only Wish mends it, 50 HP to one part, which counts as copying a spell.

- name: Ioun Stone
  kind: wondrous item
  rarity: varies
  attunement: true
  icon: game:orbital
  text: An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage. Each kind's own card has its full rule. A score rises to at most 20.
  table:
    rows:
      - [Stone, Benefit]
      - [Absorption, A reaction cancels a spell of up to 4th level aimed only at you; 20 levels in all]
      - [Greater Absorption, "The same, up to 8th level; 50 levels in all"]
      - [Agility, +2 Dex]
      - [Awareness, You can't be surprised]
      - [Fortitude, +2 Con]
      - [Insight, +2 Wis]
      - [Intellect, +2 Int]
      - [Leadership, +2 Cha]
      - [Mastery, +1 proficiency bonus]
      - [Protection, +1 AC]
      - [Regeneration, "15 HP each hour, if you have at least 1"]
      - [Reserve, Stores 3 levels of spells; found with 1d4-1]
      - [Strength, +2 Str]
      - [Sustenance, You need no food or drink]

- name: Ioun Stone of Absorption
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:extraction-orb
  cost: reaction
  charges: 20
  text: |-
    As a reaction, cancel a spell of up to 4th level that targets only you, from a caster you see. Each level of the spell costs 1 of its 20 charges, and with too few it fails to cancel. With none left, it loses its magic.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Agility
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:acrobatic
  text: |-
    Your Dex rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Awareness
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:semi-closed-eye
  text: |-
    You can't be surprised.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Fortitude
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:mineral-heart
  text: |-
    Your Con rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Greater Absorption
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:unstable-orb
  cost: reaction
  charges: 50
  text: |-
    As a reaction, cancel a spell of up to 8th level that targets only you, from a caster you see. Each level of the spell costs 1 of its 50 charges, and with too few it fails to cancel. With none left, it loses its magic.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Insight
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:third-eye
  text: |-
    Your Wis rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Intellect
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:brain
  text: |-
    Your Int rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Leadership
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:crown
  text: |-
    Your Cha rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Mastery
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:laurels
  text: |-
    Your proficiency bonus is 1 higher.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Protection
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:shield-echoes
  text: |-
    You have +1 AC.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Regeneration
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:regeneration
  text: |-
    At the end of each hour in orbit, it restores 15 HP if you have at least 1.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Reserve
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:crystal-shine
  text: |-
    It stores up to 3 levels of spells, counted by slot, and is found with 1d4-1 (GM's choice). Anyone touching it can cast a spell of 1st to 3rd level into it, to no other effect; one that doesn't fit is wasted. You can cast a stored spell, freeing its room, with its first caster's slot level, DC, attack bonus and casting ability.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:strong
  text: |-
    Your Str rises by 2, to at most 20.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Ioun Stone of Sustenance
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:floating-crystal
  text: |-
    You need no food or drink.
    An action sets it orbiting your head at 1d3 ft, or stows it. It works only in orbit, where it counts as worn. Another creature can use its action to snatch it by hitting AC 24 or with a DC 24 Acrobatics check. It has AC 24 and 10 HP, and resists all damage.

- name: Iron Bands of Binding
  kind: wondrous item
  rarity: rare
  icon: game:crossed-chains
  cost: action
  uses: 1
  per: day
  range: 60 ft
  applies: Restrained
  text: |-
    Once until dawn, say its word and throw it at a creature you see, up to Huge. Make a ranged attack, adding your Dex modifier and proficiency bonus. Hit: restrained until you repeat the word as a bonus action. On a miss or release, the bands roll up again.
    Anyone, the captive too, can use an action on a DC 20 Str check. Pass: the bands are destroyed and the captive is free. Fail: that creature's tries all fail for 24 h.

- name: Iron Flask
  kind: wondrous item
  rarity: legendary
  icon: game:brandy-bottle
  cost: action
  text: |-
    **Trap:** Say its word at a creature you see within 60 ft. If native to another plane than this, it makes a DC 17 Wis save, with advantage if the flask has held it before. Fail: trapped until freed, ageless and needing no air, food or drink. The flask holds one at a time.
    **Free:** Unstop it. For 1 h the creature is friendly to your side and obeys you, then it acts as it likes. With no order, or one likely to kill it, it only defends itself.
    Identify shows whether it is occupied, but not by what. The GM picks or rolls what a found flask holds.
  table:
    rows:
      - [d100, Holds, d100, Holds]
      - [1-50, Nothing, 74-75, Djinni]
      - [51-54, Type 1 demon, 76-77, Efreeti]
      - [55-58, Type 2 demon, 78-83, Any elemental]
      - [59-62, Type 3 demon, 84-86, Invisible stalker]
      - [63-64, Type 4 demon, 87-90, Night hag]
      - ["65", Type 5 demon, "91", Planetar]
      - ["66", Type 6 demon, 92-95, Salamander]
      - ["67", Deva, "96", Solar]
      - [68-69, Greater devil, 97-99, Succubus or incubus]
      - [70-73, Lesser devil, "100", Xorn]

- name: Iron Horn of Valhalla
  kind: wondrous item
  rarity: legendary
  icon: game:horned-helm
  cost: action
  text: |-
    Blow it to summon 5d4+5 spirits with a **berserker's** statistics within 60 ft. Each leaves after 1 h or at 0 HP. The horn then needs 7 days before its next use. If you are proficient with all martial weapons, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. At its turn's start it may take advantage on that turn's melee attacks; attacks on it then have advantage until its next turn.

- name: Ivory Goats Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:goat
  cost: action
  applies: Frightened
  text: |-
    Each of the three goats is a figurine of its own.
    **Traveling:** A Large goat with a riding horse's statistics. It has 24 charges, and each hour begun as a goat costs 1, over any number of uses. With none left it reverts, and regains them all 7 days later.
    **Travail:** A giant goat for up to 3 h, then it needs 30 days.
    **Terror:** A giant goat that can't attack, for up to 3 h, then it needs 15 days. An action takes off a horn: one is a +1 lance and the other a +2 longsword, until it reverts. While you ride it, a foe that starts its turn within 30 ft makes a DC 15 Wis save. Fail: frightened of the goat for 1 min or until it reverts; save again at each turn's end. After any pass, the foe is immune for 24 h.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).
