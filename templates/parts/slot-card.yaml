# The card on which `who` ticks spell slots.
version: 2
fill: white
pad: 5pt
column:
  - grow: 1
    stroke: "{{ who.color }}"
    line: 1
    radius: corner
    pad: 2pt
    gap: 0.5
    column:
      - repeat: true
        fill: "{{ who.color }}"
        color: "reverse {{ who.color }}"
        radius: corner
        pad: [0.5, 1.5]
        gap: 0.25
        column:
          - {text: "{{ who.shown }}", style: display, size: large, lines: 1}
          - {text: Spell slots, style: label, color: reverse muted, spacing: 0.04, leading: 1.1}
      - {if: who.slots|length < 9, pad: [0.5, 1, 0], grow: 1, stack: [use: picture-window]}
      - pad: [0.75, 1.5, 1.25]
        gap: 0.5
        column:
          - {if: "who.slots[0].value is none", text: "Write how many; tick those spent", style: label, spacing: 0}
          - for: slot in who.slots
            each:
              - {if: slot.id == 'pact_slots', text: "Pact slots, back after a short rest", style: label, spacing: 0}
              - gap: 1
                valign: middle
                row:
                  - {text: "{{ slot.label }}", style: name, width: 24pt}
                  - {if: slot.value is none, box: , style: blank, stroke: "{{ who.color }}", line: 1.2, width: 9mm, height: 6mm}
                  - {boxes: "{{ slot.ticks }}", size: head, color: muted, grow: 1}
