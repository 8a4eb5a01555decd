# What a spell changes in the creature that it summons, by the spell's name.
Find Familiar:
  traits:
    - {name: Familiar, text: "It cannot attack. It is a celestial, fey or fiend, rolls its own initiative, and vanishes at 0 HP. Within 100 ft of you, its reaction can deliver your touch spell."}
    - name: Pact of the Chain
      only: [Imp, Pseudodragon, Quasit, Sprite]
      text: When you take the Attack action, you may give up one attack. It can then attack once, with its reaction.
Find Steed:
  at_least: {int: 6}
  traits:
    - {name: Steed, text: "It is a celestial, fey or fiend, understands one of your languages, and vanishes at 0 HP. While you ride it, a spell that targets only you may target it too."}
