- name: Necklace of Adaptation
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:lungs
  text: While you wear it, you breathe normally anywhere. You save with advantage against harmful gas and vapor, such as Cloudkill, Stinking Cloud, inhaled poison and some dragons' breath.

- name: Necklace of Fireballs
  kind: wondrous item
  rarity: rare
  icon: game:gem-necklace
  cost: action
  charges: 1d6+3
  range: 60 ft
  area: 20 ft sphere
  save: dex
  dc: 15
  damage: 8d6 fire
  half: true
  text: "Each charge is a bead. Pull one off and throw it, and it bursts as a 3rd-level Fireball. You may throw several, or all, in one action: each bead after the first adds a spell level, and so 1d6. The fire goes round corners and lights loose flammable things."

- name: Necklace of Prayer Beads
  kind: wondrous item
  rarity: rare
  attunement: by a cleric, druid, or paladin
  icon: game:prayer-beads
  cost: bonus
  casts:
    - {from: Bless, casting_time: 1 bonus action, cost: bonus}
    - {from: Cure Wounds, level: 2, casting_time: 1 bonus action, cost: bonus}
    - {from: Lesser Restoration, casting_time: 1 bonus action, cost: bonus}
    - {from: Greater Restoration, casting_time: 1 bonus action, cost: bonus}
    - Branding Smite
    - {from: Planar Ally, casting_time: 1 bonus action, cost: bonus}
    - {from: Wind Walk, casting_time: 1 bonus action, cost: bonus}
  text: It has 1d4+2 magic beads. The GM picks or rolls each, and they may repeat. Wearing it, cast a bead's spell with your spell DC. Each bead works once until dawn, and loses its magic if taken off.
  table:
    rows:
      - [d20, Bead, Spell]
      - [1-6, Blessing, Bless]
      - [7-12, Curing, "Cure Wounds at 2nd level, or Lesser Restoration"]
      - [13-16, Favor, Greater Restoration]
      - [17-18, Smiting, Branding Smite]
      - ["19", Summons, Planar Ally]
      - ["20", Wind walking, Wind Walk]

- name: Nine Lives Stealer
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:bat-blade
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 2
  charges: 1d8+1
  text: |-
    You have +2 to attack and damage rolls with it.
    While it has charges, a critical hit on a creature with fewer than 100 HP forces a DC 15 Con save. Fail: it dies, and the sword loses 1 charge. Constructs and undead are immune.
