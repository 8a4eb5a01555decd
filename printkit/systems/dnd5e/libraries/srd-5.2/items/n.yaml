- name: Necklace of Adaptation
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:intricate-necklace
  text: While you wear it, you breathe freely anywhere, and your saves to avoid or end being poisoned have advantage.

- name: Necklace of Fireballs
  kind: wondrous item
  rarity: rare
  icon: game:three-burning-balls
  cost: action
  charges: 1d6+3
  range: 60 ft
  area: 20 ft sphere
  save: dex
  dc: 15
  damage: 8d6 fire
  half: true
  text: "Each charge is a bead. Throw one as a Magic action, and it bursts as a level 3 **Fireball**. Each creature in the area saves. Flammable objects there start burning, unless worn or carried. You can throw several at once, or the whole necklace: each further bead adds 1d6, to at most 12d6 in all."

- name: Necklace of Prayer Beads
  kind: wondrous item
  rarity: rare
  attunement: by a cleric, druid or paladin
  icon: game:prayer-beads
  cost: bonus
  casts:
    - {from: Bless, casting_time: 1 bonus action, cost: bonus}
    - {from: Cure Wounds, level: 2, casting_time: 1 bonus action, cost: bonus}
    - {from: Greater Restoration, casting_time: 1 bonus action, cost: bonus}
    - Shining Smite
    - {from: Guardian of Faith, casting_time: 1 bonus action, cost: bonus}
    - {from: Wind Walk, casting_time: 1 bonus action, cost: bonus}
  text: It has 1d4+2 magic beads. The GM picks or rolls each, and kinds may repeat. Wearing it, cast a bead's spell as a bonus action, with your spell DC. That bead works again at dawn. A bead taken off the necklace has no magic.
  table:
    rows:
      - [d20, Bead, Spell]
      - [1-6, Blessing, Bless]
      - [7-12, Curing, Cure Wounds at level 2]
      - [13-16, Favor, Greater Restoration]
      - [17-18, Smiting, Shining Smite]
      - ["19", Summons, Guardian of Faith]
      - ["20", Wind Walking, Wind Walk]

- name: Nine Lives Stealer
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:hollow-cat
  fits: [weapon]
  bonus: 2
  charges: 1d8+1
  text: |-
    You have +2 to attack and damage rolls with it.
    **Life Stealing:** on a natural 20 to hit a creature with under 100 HP, that creature makes a DC 15 Con save or dies at once; constructs and undead pass. Each such death costs 1 charge, and with none left this power is gone.
