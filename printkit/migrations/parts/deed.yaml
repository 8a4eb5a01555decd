# One action, spell or hazard, `deed`, led by the name of its `owner` if there is one. Rolls and damage line up at the right.
version: 2
keep: true
column:
  - gap: 1
    valign: middle
    row:
      - {if: owner, use: cameo, with: {who: owner, side: 15}}
      - grow: 1
        leading: 1.12
        text:
          - {if: owner, text: "{{ owner.name }}: ", style: strong, color: "{{ owner.color }}"}
          - {text: "{{ deed.name }}", style: strong}
          - {if: deed.routine, text: "\_ {{ deed.routine }}"}
          - {if: deed.dice, text: "\_ {{ deed.dice }}"}
          - for: note in deed.notes
            each:
              - {text: "\_· ", color: muted}
              - {if: note.id == 'dc', text: "{{ note.text|replace(' ', '\_') }}", style: strong, color: purple}
              - {if: note.id != 'dc', text: "{{ note.text }}", color: muted}
      - {boxes: "{{ deed.beside }}", size: head, color: muted}
      - {text: "{{ deed.roll }}", style: name}
      - if: deed.harm is number or (deed.harm is none and deed.roll)
        text: "{{ deed.harm }}"
        style: name
        size: large
        leading: 1
        color: red
        align: right
        width: 24pt
      - {if: deed.harm is string, text: "{{ deed.harm }}", style: name, color: red, align: right, pad: [0, 0, 0, 1]}
  - pad: "{{ [0, 0, 0, '19pt' if owner else 0] }}"
    gap: 0.5
    column:
      - {prose: "{{ deed.words }}", leading: 1.12}
      - {boxes: "{{ deed.below }}", size: head, color: muted}
