version: 2
extends: 5e
name: Fifth Edition (2024)
about: The revised 5e game of 2024, with initiative and turns.
credit: Rules after the SRD 5.2.1 by Wizards of the Coast LLC (CC-BY-4.0), in printkit's own words.
library: srd-5.2
screen: srd-5.2

difficulty:
  factor: 1
  pick: within
  otherwise: beyond
  ratings:
    - {name: low, xp: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400]}
    - {name: moderate, xp: [75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200]}
    - {name: high, xp: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000]}
round:
  start:
    - {name: First round, text: "Roll initiative once; the surprised have disadvantage."}
    - {text: Legendary actions come after other creatures' turns.}
  choices:
    - {name: Attack, icon: game:broadsword, text: "Strike, grapple or shove."}
    - {name: Dash, icon: game:sprint, text: Move your speed again.}
    - {name: Disengage, icon: game:exit-door, short: "Provoke no attacks this turn.", text: "Moving provokes no attacks this turn."}
    - {name: Dodge, icon: game:dodging, short: "Seen attackers have disadvantage; Dex saves have advantage.", text: "Until your next turn, attackers you see have disadvantage; Dex saves have advantage. Not if incapacitated or at speed 0."}
    - {name: Help, icon: game:shaking-hands, short: "An ally gains advantage, once.", text: "Before your next turn, an ally has advantage on one attack on a foe within 5 ft of you, or one check you are proficient in."}
    - {name: Hide, icon: game:hidden, short: "DC 15 Stealth, if out of sight.", text: "DC 15 Stealth, unseen and heavily obscured or in ¾ cover or more. Invisible until found, loud, attacking or casting aloud."}
    - {name: Influence, icon: game:talk, short: "Urge a creature to act.", text: Urge a creature to do something.}
    - {name: Magic, icon: game:magic-swirl, short: "A spell, magic item or feature.", text: "Use a spell, magic item or feature."}
    - {name: Ready, icon: game:sands-of-time, short: "Name a trigger, and react to it.", text: "React to a named trigger before your next turn. A spell takes concentration."}
    - {name: Search, icon: game:magnifying-glass, short: "A Wisdom check to notice.", text: Make a Wisdom check to notice.}
    - {name: Study, icon: game:open-book, short: "An Intelligence check to recall.", text: Make an Intelligence check to recall.}
    - {name: Utilize, icon: game:lever, text: "Use a nonmagical object."}

hero_card:
  rules+:
    - {name: Concentration, when: spells or slots or dc, text: "When hurt: a Con save against the higher of **10** and half the damage, **30** at most."}

phases+:
  - {name: Lair, icon: game:dungeon-gate, color: slate, track: false, text: "Only as its stat block says, such as an extra legendary use."}

statuses+:
  - {name: Exhaustion, needed: false, standard: x6af13, icon: game:tired-eye, color: brown, text: "Each level: **−2** to checks, attacks and saves, and **−5 ft** of speed. Level 6 is death. A long rest removes one."}
  - {name: Grappled, needed: false, standard: x4e954, icon: game:grab, color: brown, text: "Speed 0. Disadvantage on attacks, except at the grappler. An action to escape: Athletics or Acrobatics. Ends if the grappler is incapacitated or out of range."}
  - {name: Incapacitated, needed: false, standard: xb8761, icon: game:halt, color: red, text: "No action, bonus action, reaction, speech or concentration. Disadvantage on initiative."}
  - {name: Invisible, needed: false, standard: xcb028, icon: game:invisible, color: blue, text: "Against those who cannot see it: attacks with advantage, is attacked with disadvantage, and escapes effects that need sight. Advantage on initiative."}
  - {name: Paralyzed, needed: false, standard: x8727e, icon: game:electric, color: red, text: "Cannot act, react, move or speak. Fails Str and Dex saves; attacked with advantage; hits from within 5 ft are critical."}
  - {name: Petrified, needed: false, standard: x10350, icon: game:stone-bust, color: slate, text: "Cannot act, react, move or speak. Fails Str and Dex saves; attacked with advantage. Resists all damage; cannot be poisoned."}
  - {name: Stunned, needed: false, standard: xee3ca, icon: game:knockout, color: red, text: "Cannot act, react or speak, but may move. Fails Str and Dex saves; attacked with advantage."}
  - {name: Concentrating, count: "clamp((creatures|selectattr('dc')|list + party|rejectattr('dc')|selectattr('slots')|list)|length, 2, 8)", needed: "(actions + cards)|map(attribute='concentration', default=false)|select|list or party|rejectattr('spells')|selectattr('slots')|list or party|rejectattr('spells')|selectattr('dc')|list", standard: xb9a7a, icon: game:meditation, color: blue, text: "When hurt: a Con save against 10 or half the damage, whichever is higher; 30 at most. Ends if incapacitated, as when stunned."}

rules+:
  - name: Before the first round
    items:
      - {name: Surprise, text: The surprised roll initiative with disadvantage.}
      - {name: Initiative, text: "Roll once: d20 + initiative, highest first. Creatures of one kind share a roll."}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits, and rolls the damage dice twice."}
      - {name: Damage, text: "Prints as its average, beside the dice."}
      - {name: Cover, standard: x99c16, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**.", brief: true}
      - {name: Grapple or shove, text: "In place of an attack, on a foe within 5 ft and at most one size larger. It makes a Str or Dex save against **8** + Str modifier + proficiency, or is grappled (with a free hand), pushed 5 ft or prone."}
  - name: Casting
    items:
      - {name: One slot a turn, text: A creature spends at most one spell slot on a turn., brief: "npcs|selectattr('slots')|list or party|rejectattr('spells')|selectattr('dc')|list"}
  - name: Getting hurt
    items:
      - {name: Bloodied, text: At half its hit points or fewer., brief: true}
      - {name: Concentration, standard: x01463, text: "One spell at a time. When hurt: a Con save against the higher of **10** and half the damage, **30** at most. Ends if incapacitated.", brief: true}
      - {name: Death saves, standard: xebb23, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures; a 20 restores 1 HP. Damage is one failure, a critical two; as much as the HP maximum kills.", brief: true}
