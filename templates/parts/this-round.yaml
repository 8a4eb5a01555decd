# What the DM must see to as the rounds go by, in sections. Each is left out when it has nothing to say.
version: 2
each:
  - if: run_sheet.timeline or run_sheet.upkeep
    keep: "{{ run_sheet.timeline|length + run_sheet.upkeep|length <= 3 }}"
    gap: 0.6
    column:
      - {use: small-head, with: {heading: "'This round'"}}
      - for: moment in run_sheet.timeline
        keep: true
        gap: 1
        row:
          - {use: round-tag, with: {label: "'Round ' ~ moment.round"}}
          - {if: moment.who, text: "{{ moment.text }}", style: strong, grow: 1}
          - {if: not moment.who, prose: "{{ moment.text }}", grow: 1}
      - for: item in run_sheet.upkeep
        keep: true
        gap: 1
        row:
          - {use: round-tag, with: {label: "'Each round'"}}
          - {grow: 1, text: [{text: "{{ item.who.name }}: ", style: strong}, {text: "{{ item.things|join(', ') }}"}]}
  - if: run_sheet.hazards
    gap: 0.6
    column:
      - {use: small-head, with: {heading: "'Hazards'"}}
      - for: deed in run_sheet.hazards
        keep: true
        gap: 1
        row:
          - {use: medal, with: {thing: deed}}
          - grow: 1
            column:
              - text:
                  - {text: "{{ deed.name }}. ", style: strong}
                  - {if: deed.roll, each: [{text: "To\_hit\_", color: muted}, {text: "{{ deed.roll }}\_ ", style: strong}]}
                  - {text: "{{ deed.save_to_make|replace(' ', '\_') if deed.save_to_make }}\_ ", style: strong, color: purple}
                  - if: deed.harm is not none
                    each: [{text: "Damage\_", color: muted}, {text: "{{ deed.harm }} ", style: strong, color: red}]
                  - {text: "{{ '(' ~ deed.dice ~ ')' if deed.dice and deed.harm is number else deed.dice }} "}
                  - {for: "note in deed.limits + deed.remarks|map(attribute='text')|list", text: "{{ note }}. "}
                  - {prose: "{{ deed.words }} "}
                  - {if: deed.notice is not none, each: [{text: "Notice\_", color: muted}, {text: "{{ deed.notice }}\_ ", style: strong}]}
                  - {if: deed.disarm is not none, each: [{text: "Disarm\_", color: muted}, {prose: "{{ deed.disarm }}", style: strong}]}
              - {boxes: "{{ deed.beside + deed.below }}", size: large, color: muted}
  - if: notes or briefing
    gap: 0.6
    column:
      - {use: small-head, with: {heading: "'This fight'"}}
      - {prose: "{{ notes }}"}
      - for: item in briefing
        keep: true
        gap: 0.25
        column:
          - {use: line}
          - if: item.blank
            gap: 1
            valign: bottom
            row: [{text: "{{ item.blank }}", style: label}, {box: , height: 6mm, under: rule, line: 0.6, grow: 1}]
