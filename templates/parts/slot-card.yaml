# The card on which `who` ticks spell slots.
fill: "{{ who.color }} frame"
pad: [1.5, 1.75, 1.75]
gap: 1
column:
  - repeat: true
    color: "reverse {{ who.color }}"
    pad: [0, 0, 0, 0.5]
    column:
      - {text: "{{ who.shown }}", style: display, size: head, lines: 1}
      - {text: Spell slots, style: label, color: reverse muted, spacing: 0.1}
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
          - {boxes: "{{ slot.ticks }}", size: 17, color: muted, grow: 1}
