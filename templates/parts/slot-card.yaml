# The card on which `who` ticks spell slots.
version: 2
fill: "{{ who.color }} frame"
pad: [1.5, 1.75, 1.75]
gap: 1
column:
  - {use: card-title, with: {name: who.shown, subtitle: "'Spell slots'"}}
  - {emblem: "{{ who.icon }}", style: window, fill: "{{ who.color }}", color: "reverse {{ who.color }}", pad: 1.25, grow: 1}
  - style: plate
    pad: [1.25, 1.5]
    gap: 0.5
    column:
      - for: slot in who.slots
        gap: 1
        valign: middle
        row:
          - {text: "{{ slot.label }}", style: name, width: 24pt}
          - {boxes: "{{ slot.ticks }}", size: head, color: muted, grow: 1}
