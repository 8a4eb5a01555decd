- name: Immovable Rod
  kind: rod
  rarity: uncommon
  icon: game:baton
  cost: action
  text: "Press its button as a Utilize action: it stays where it is, even in midair, until anyone presses it again the same way. It bears 8,000 lb; any more switches it off and it falls. A Utilize action and a DC 30 Str (Athletics) check shift it up to 10 ft."

- name: Instant Fortress
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:stone-tower
  cost: action
  text: |-
    Set it on the ground and give its command word (Magic action). It grows into a tower 20 ft square and 30 ft high, pushing creatures and loose objects just outside. The word shrinks it again, if it is empty.
    It has arrow slits, two floors, and a ladder, stair or ramp to a trapdoor and battlements. Its one door faces you, opens only at your command (bonus action), and defies Knock and the like. It cannot be toppled.
    Roof, door and walls each have AC 20 and 100 HP. They are immune to bludgeoning, piercing and slashing, except from siege equipment, and resist all other damage. Only Wish repairs it, in full; that counts as copying a spell of level 8 or lower.

- name: Ioun Stone
  kind: wondrous item
  rarity: varies
  attunement: true
  icon: game:orbital
  text: A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends. It works only while it circles.
  table:
    rows:
      - [Stone, Rarity, Gives]
      - [Absorption, Very rare, A reaction cancels a spell up to level 4 from a caster you see; 20 levels in all]
      - [Agility, Very rare, "+2 Dex, to at most 20"]
      - [Awareness, Rare, Advantage on initiative and Perception]
      - [Fortitude, Very rare, "+2 Con, to at most 20"]
      - [Greater Absorption, Legendary, A reaction cancels a spell up to level 8 from a caster you see; 20 levels in all]
      - [Insight, Very rare, "+2 Wis, to at most 20"]
      - [Intellect, Very rare, "+2 Int, to at most 20"]
      - [Leadership, Very rare, "+2 Cha, to at most 20"]
      - [Mastery, Legendary, "+1 proficiency bonus"]
      - [Protection, Rare, "+1 AC"]
      - [Regeneration, Legendary, "15 HP each hour, unless at 0 HP"]
      - [Reserve, Rare, Stores 4 levels of spells (see its own card)]
      - [Strength, Very rare, "+2 Str, to at most 20"]
      - [Sustenance, Rare, No need of food or drink]

- name: Ioun Stone of Absorption
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:implosion
  cost: reaction
  charges: 20
  text: |-
    While it circles you, your reaction can cancel a spell of level 4 or lower from a caster you see. The spell does nothing, and what it cost is lost. Each level of the spell uses up 1 charge, and with none left the stone burns out for good.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Agility
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:acrobatic
  text: |-
    While it circles you, you have +2 Dexterity, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Awareness
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:awareness
  text: |-
    While it circles you, you have advantage on initiative and on Wis (Perception) checks.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Fortitude
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:mineral-heart
  text: |-
    While it circles you, you have +2 Constitution, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Greater Absorption
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:extraction-orb
  cost: reaction
  charges: 20
  text: |-
    While it circles you, your reaction can cancel a spell of level 8 or lower from a caster you see. The spell does nothing, and what it cost is lost. Each level of the spell uses up 1 charge, and with none left the stone burns out for good.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Insight
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:third-eye
  text: |-
    While it circles you, you have +2 Wisdom, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Intellect
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:brain
  text: |-
    While it circles you, you have +2 Intelligence, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Leadership
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:jewel-crown
  text: |-
    While it circles you, you have +2 Charisma, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Mastery
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:prism
  text: |-
    While it circles you, your proficiency bonus is 1 higher.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Protection
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:floating-crystal
  text: |-
    While it circles you, you have +1 AC.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Regeneration
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:regeneration
  text: |-
    While it circles you, you regain 15 HP as each hour ends, if you have at least 1 HP.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Reserve
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:crystal-growth
  text: |-
    While it circles you, you can cast a stored spell, which frees its room. The spell keeps its first caster's slot level, DC, attack bonus and ability. It holds up to 4 levels of spells (1d4 when found, GM's pick). Anyone touching it can cast a spell of level 1 to 4 into it, to no other effect; the slot's level is the room it takes, and one that does not fit is wasted.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:muscle-up
  text: |-
    While it circles you, you have +2 Strength, to at most 20.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Ioun Stone of Sustenance
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:crystal-bars
  text: |-
    While it circles you, you need no food or drink.
    A Magic action sets it circling your head (three stones at most), and a Utilize action stows any of them. It counts as worn, cannot be attacked or snatched, and drops if your attunement ends.

- name: Iron Bands
  kind: wondrous item
  rarity: rare
  icon: game:andromeda-chain
  cost: action
  uses: 1
  per: day
  range: 60 ft
  applies: Restrained
  text: |-
    Once until dawn, throw it (Magic action) at a creature you see, up to Huge: a ranged attack with your Dex modifier + proficiency bonus. Hit: restrained until you free it (bonus action). A miss or a release curls it back into a ball.
    Anyone who can touch the bands, the captive too, may take an action for a DC 20 Str (Athletics) check. Pass: they are destroyed and the captive is free. Fail: that creature's tries all fail for 24 h.

- name: Iron Flask
  kind: wondrous item
  rarity: legendary
  icon: game:soul-vessel
  cost: action
  text: |-
    **Trap** (Magic action; held and empty): a creature you see within 60 ft, native to another plane, makes a DC 17 Wis save, with advantage if caught in it before. Fail: held inside, not aging and needing no air, food or drink.
    **Release** (Magic action): it understands and obeys you for 1 h, then follows its nature. With no orders, or ones likely to kill or imprison it, it only defends itself.
    A found flask may be full. Identify shows whether, but not with what.

- name: Iron Horn of Valhalla
  kind: wondrous item
  rarity: legendary
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it as a Magic action, and not again for 7 days. It calls 5 spirits to empty spaces within 60 ft. Each is a **Berserker** that cannot be charmed or frightened, and leaves after 1 h or at 0 HP. If you are proficient with all martial weapons, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. While bloodied, it attacks and saves with advantage.

- name: Ivory Goats Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:goat
  cost: action
  applies: Frightened
  text: |-
    Throw one of the three to clear ground within 60 ft (Magic action): if there is room, it becomes a goat. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts when its time is up, at 0 HP or at your touch (Magic action).
    **Travail:** a Giant Goat for 3 h; it then rests 30 days.
    **Traveling:** a Large goat with a Riding Horse's statistics. Each hour or part of one costs 1 of its 24 charges, over any number of uses. With none left it reverts, and regains all after 7 days.
    **Terror:** a Giant Goat that cannot attack, for 3 h; it then rests 15 days. Its horns come off (a Magic action each) as a +1 lance and a +2 longsword, until it reverts. While you ride it, a hostile creature that starts its turn within 30 ft of it makes a DC 15 Wis save. Fail: frightened for 1 min, or until you dismount or it reverts; save again at each turn's end. A pass gives immunity for 24 h.
