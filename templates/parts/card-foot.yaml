# The foot of `card`: its owner's emblem and name, its own footer, and its credit.
version: 2
repeat: true
with: {who: "party|selectattr('shown', 'eq', card.owner)|first|default(none) if card.owner"}
over: "{{ card.color }} light"
line: 0.5
pad: [0.5, 0.75, 0.25]
gap: 1
valign: middle
row:
  - {if: who, use: cameo, with: {side: 16}}
  - grow: 1
    leading: 1.05
    column:
      - {text: "{{ card.owner }}", style: name, size: body, leading: 1}
      - {text: "{{ card.footer }}", style: fine}
      - {text: "{{ card.credit }}", style: footer}
