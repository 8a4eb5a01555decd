# What earlier releases' rule sets said. In an ejected copy these are no house rules, so the screen's blocks still
# take their place. They are never printed from here.
version: 1
wordings:
  - {name: Charmed, text: "Cannot harm its charmer, who has advantage on social checks with it."}
  - {name: Concentrating, text: "When hurt: a Con save against 10 or half the damage, whichever is higher."}
  - {name: Concentrating, text: "When hurt: a Con save against 10 or half the damage, whichever is higher; 30 at most."}
  - {name: Concentration, text: "A Constitution save against the higher of **10** and half the damage."}
  - {name: Concentration, text: "One spell at a time. When hurt: a Constitution save against the higher of **10** and half the damage, **30** at most."}
  - {name: Concentration, text: "One spell at a time. When hurt: a Constitution save against the higher of **10** and half the damage."}
  - {name: Death saves, text: "**10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures, damage is one, and a 20 restores 1 HP."}
  - {name: Death saves, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures, damage is one, and a 20 restores 1 HP."}
  - {name: Exhaustion, text: "Each level: **−2** to every d20 roll and **−5 ft** of speed. Level 6 is death. A long rest removes one."}
  - {name: Exhaustion, text: "Levels add up: 1 disadvantage on checks, 2 half speed, 3 on attacks and saves too, 4 half HP maximum, 5 speed 0, 6 death."}
  - {name: Frightened, text: "Disadvantage on checks and attacks while the source is in sight; cannot go closer."}
  - {name: Grappled, text: "Speed 0. An action and an Athletics or Acrobatics check may break free."}
  - {name: Grappled, text: "Speed 0. Disadvantage on attacks, except at the grappler. An action to escape: Athletics or Acrobatics against its DC."}
  - {name: Incapacitated, text: "No actions or reactions."}
  - {name: Invisible, text: "Against those who cannot see it: attacks with advantage, and is attacked with disadvantage. Advantage on initiative."}
  - {name: Invisible, text: "Unseen. Attacks with advantage, and is attacked with disadvantage."}
  - {name: Paralyzed, text: "As stunned, and cannot speak; hits from within 5 ft are critical."}
  - {name: Petrified, text: "As stunned, and unaware; resists all damage; immune to poison and disease."}
  - {name: Petrified, text: "Unaware; cannot act or move. Fails Str and Dex saves; attacked with advantage. Resists all damage; immune to poison and disease."}
  - {name: Prone, text: "Attacks with disadvantage. Attacked with advantage within 5 ft, else disadvantage. Standing costs half its speed."}
  - {name: Stunned, text: "Cannot act, react or move. Fails Str and Dex saves; attacked with advantage."}
  - {name: Stunned, text: "Incapacitated and cannot move. Fails Str and Dex saves; attacked with advantage."}
  - {name: Unconscious, text: "As paralyzed, and prone and unaware; drops what it holds."}
  - {name: Unconscious, text: "Prone and unaware; drops what it holds. Fails Str and Dex saves; attacked with advantage; hits from within 5 ft are critical."}
