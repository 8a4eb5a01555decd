# What `deed` says beside its figures: its short `notes`, its `prose`, or both.
# On a card, one with no figures has its name here too.
version: 2
text:
  - if: not (wide or deed.has_figures)
    each:
      - {text: "{{ deed.heading }}. ", font: "{{ 'bold_italic' if deed.is_spell else 'bold' }}"}
      - {for: limit in deed.limits, text: "{{ limit }}. ", color: oxblood}
  - if: notes
    each:
      - {if: deed.routine, text: "{{ deed.routine }}{{ '. ' if deed.remarks or deed.words else '' }}"}
      - {if: deed.dice and not wide, text: "{{ deed.dice }}{{ ' · ' if deed.remarks else '. ' if deed.words else '' }}"}
      - for: note in deed.remarks
        text: "{{ note.text }}{{ ' · ' if not loop.last else '. ' if prose and deed.words else '' }}"
        color: "{{ 'muted' if note.id in ['range', 'spell'] else 'ink' }}"
  - {if: prose, prose: "{{ deed.words }}"}
