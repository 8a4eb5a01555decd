# What `deed` says beside its figures: its short `notes`, its `prose`, or both.
version: 2
text:
  - if: notes
    each:
      - {if: deed.routine, text: "{{ deed.routine }}{{ '. ' if deed.remarks or deed.words }}", style: strong}
      - {if: deed.routine and not (deed.remarks or deed.words), text: "{{ deed.routine }}", style: strong}
      - {if: deed.dice and not wide, text: "{{ deed.dice }}{{ ' · ' if deed.remarks else '. ' if deed.words else '' }}"}
      - for: note in deed.remarks
        text: "{{ note.text }}{{ ' · ' if not loop.last else '. ' if prose and deed.words else '' }}"
        color: "{{ 'muted' if note.id in ['range', 'spell'] else 'ink' }}"
  - {if: prose, prose: "{{ deed.words }}"}
