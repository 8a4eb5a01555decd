# One action, `deed`, on a hero card. Its roll and its damage stand at the right, each with its label.
version: 2
with: {blank: "'___'"}
gap: 0.5
over: "{{ 'none' if loop.first else 'rule' }}"
line: 0.4
pad: "{{ [0 if loop.first else 0.5, 0, 0] }}"
keep: "{{ deed.words|length < 400 }}"
column:
  - gap: 1.25
    valign: middle
    row:
      - grow: 1
        text:
          - {text: "{{ deed.name }}", style: name, size: "{{ names }}"}
          - {if: deed.routine, text: "\_ {{ deed.routine }}"}
          - {if: deed.dice, text: "\_ {{ deed.dice }}"}
          - for: note in deed.notes
            each:
              - {text: "\_· ", color: muted}
              - {if: note.id == 'dc', text: "{{ note.text|replace(' ', '\_') }}", style: strong, color: purple}
              - {if: note.id != 'dc', text: "{{ note.text }}", style: strong, color: muted}
          - {if: deed.words and deed.words|length < 400, prose: "\_ {{ deed.words }}"}
      - {boxes: "{{ deed.beside }}", size: large, color: muted}
      - {if: deed.has_blank_uses, each: [{text: Left, style: label, spacing: 0}, {box: , style: blank, width: 9mm}]}
      - {if: deed.roll == blank, each: [{text: "To\_hit", style: label, spacing: 0}, {box: , style: blank, width: 9mm}]}
      - if: deed.roll not in (none, blank)
        text: [{text: "To\_hit\_", style: label, spacing: 0}, {text: "{{ deed.roll }}", style: name, size: large, leading: 1}]
      - {if: deed.harm == blank, each: [{text: Deals, style: label, spacing: 0}, {box: , style: blank, width: 16mm}]}
      - if: deed.harm not in (none, blank)
        text: [{text: "Deals\_", style: label, spacing: 0}, {text: "{{ deed.harm }}", style: name, size: large, leading: 1, color: red}]
  - {if: deed.words|length >= 400, prose: "{{ deed.words }}"}
  - {boxes: "{{ deed.below }}", size: large, color: muted}
