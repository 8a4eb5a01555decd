# One `action`, led by the name of its `owner` if there is one. Rolls and damage line up at the right.
version: 2
keep: true
gap: 0.25
column:
  - gap: 1
    valign: middle
    row:
      - grow: 1
        text:
          - {if: owner, text: "{{ owner.name }}: ", style: name, size: lead, color: "{{ owner.color }}"}
          - {text: "{{ action.name }}", style: strong}
          - {if: action.routine, text: " {{ action.routine }}"}
          - {text: "\_ {{ action.dice }}", size: body}
          - for: tag in action.tags
            if: tag.id != 'uses' or action.allowance
            text: "\_· {{ tag.value if tag.id in ('range', 'uses') else tag.text }}"
            size: body
            color: "{{ 'purple' if tag.id == 'dc' else 'muted' }}"
            font: "{{ 'bold' if tag.id == 'dc' else 'body' }}"
      - {boxes: "{{ action.ticks }}", size: head, color: muted}
      - {text: "{{ action.roll }}", style: name}
      - if: action.harm is not none or action.roll
        text: "{{ action.harm }}"
        style: name
        size: "{{ 'large' if action.harm is number else 'lead' }}"
        color: red
        align: right
        width: "{{ '20pt' if action.harm is number or action.harm is none else '46pt' }}"
  - {prose: "{{ action.text }}", color: muted, size: body}
