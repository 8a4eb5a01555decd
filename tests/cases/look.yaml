# Themes, backs and sizes. The look itself is judged by eye. The keys are explained in test_cases.py.

a card's own back:
  input: |
    system: illevar
    aids: [ability-cards]
    cards: [{name: Sealed letter, text: Turn it over when told., back: Meet me at the weir.}]
  args: [--duplex, long]
  prints: {ability-cards: [Meet me at the weir]}

a theme by name, with Greek and Cyrillic:
  input: "system: scs\nparty: [{name: Αριάδνη}, {name: Ярослава}]\nnpcs: [Owlbear]\nprint: {theme: tome}\n"
  args: [--strict]
  prints: {cheat-sheet: [Ярослава]}

an unknown theme:
  input: "system: scs\nprint: {theme: tomb}\n"
  error: ["fight.yaml:2", tome]

a gap between cards, and a base in millimetres:
  input: |
    system: 5e
    npcs: [2 goblins]
    cards: [{name: Rope, text: Fifty feet., count: 9}]
    aids: [ability-cards, {creature-tokens: {size: 32mm}}]
  args: [--gap, 10mm, --strict]
  pages: {ability-cards: 2}

the pictures are credited:
  input: "system: 5e\nnpcs: [Goblin]\naids: [creature-tokens]\n"
  prints: {creature-tokens: [game-icons.net]}
