# One `action`: its name, roll and damage, then its other figures and text.
keep: true
gap: 0.25
column:
  - gap: 1.5
    valign: middle
    row:
      - grow: 1
        text:
          - {text: "{{ action.name }}", style: strong}
          - {if: action.routine, text: "  {{ action.routine }}"}
          - {for: tag in action.tags, text: " · {{ tag.value if tag.label == 'Range' else tag.text }}", color: "{{ 'ink' if tag.label == 'DC' else 'muted' }}", font: "{{ 'bold' if tag.label == 'DC' else 'body' }}"}
      - {boxes: "{{ action.ticks }}", size: 10, color: muted}
      - {text: "{{ action.roll }}", style: name}
      - if: action.harm is not none
        align: right
        text:
          - {text: "{{ action.harm }}", style: name, color: red}
          - {text: " {{ action.dice }}", style: fine}
  - {prose: "{{ action.text }}", color: muted, size: 8}
