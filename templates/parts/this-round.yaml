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
          - {if: not moment.who, prose: "{{ moment.text|replace(' ft', '\_ft') if moment.text }}", grow: 1}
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
              - use: deed-sentence
              - text:
                  - {if: deed.notice is not none, each: [{text: "Notice\_", color: muted}, {text: "{{ deed.notice }}\_ ", style: strong}]}
                  - {if: deed.disarm is not none, each: [{text: "Disarm\_", color: muted}, {prose: "{{ deed.disarm }}", style: strong}]}
  - if: notes or briefing
    gap: 0.6
    column:
      - {use: small-head, with: {heading: "'This fight'"}}
      - {prose: "{{ notes }}"}
      - for: item in briefing
        keep: true
        gap: 1
        valign: middle
        row:
          - {use: line, grow: 1}
          - {if: item.blank, text: "{{ item.blank }}", style: label, spacing: 0, align: right, width: auto}
          - {if: item.blank, box: , height: 6mm, under: rule, line: 0.6, width: 30%}
