# What else this fight holds, in sections. Each is left out when it has nothing to say.
version: 2
each:
  - if: notes or briefing or difficulty
    gap: 0.75
    column:
      - {text: This fight, style: section, repeat: false, sticky: true}
      - if: difficulty
        keep: true
        column:
          - text:
              - {text: "{{ difficulty.rating|capitalize }}\_ ", style: name, color: red}
              - {text: "{{ difficulty.xp }} XP"}
              - {if: difficulty.adjusted_xp != difficulty.xp, text: ", {{ difficulty.adjusted_xp }} adjusted"}
          - style: fine
            text:
              - {for: "step in difficulty.thresholds|dictsort(by='value')", text: "{{ step[0]|capitalize }}\_{{ step[1] }}\_ "}
      - {prose: "{{ notes }}", leading: 1.12}
      - for: item in briefing
        keep: true
        gap: 0.5
        column:
          - {use: line, leading: 1.12}
          - if: item.blank
            gap: 1
            valign: middle
            row: [{text: "{{ item.blank }}", style: label}, {box: , style: blank, grow: 1}]
  - if: run_sheet.timeline
    keep: "{{ run_sheet.timeline|length <= 4 }}"
    gap: 0.75
    column:
      - {text: Round by round, style: section, repeat: false, sticky: true}
      - for: moment in run_sheet.timeline
        gap: 1.25
        row:
          - {text: "Round {{ moment.round }}", style: name, size: body, color: accent}
          - {if: moment.who, use: cameo, with: {who: moment.who, side: 15}}
          - {if: moment.who, text: "{{ moment.text }}", style: strong, grow: 1}
          - {if: not moment.who, prose: "{{ moment.text }}", grow: 1, leading: 1.12}
  - if: run_sheet.hazards
    gap: 0.75
    column:
      - {text: Hazards, style: section, repeat: false, sticky: true}
      - for: deed in run_sheet.hazards
        keep: true
        gap: 1
        row:
          - {use: medal, with: {thing: deed}}
          - grow: 1
            column:
              - {use: deed, with: {owner: none}}
              - text:
                  - {if: deed.notice is not none, each: [{text: "Notice ", color: muted}, {text: "{{ deed.notice }}\_ ", style: strong}]}
                  - {if: deed.disarm is not none, each: [{text: "Disarm ", color: muted}, {prose: "{{ deed.disarm }}", style: strong}]}
  - if: treasure
    keep: "{{ treasure|length <= 4 }}"
    gap: 0.75
    column:
      - {text: Treasure, style: section, repeat: false, sticky: true}
      - for: item in treasure
        keep: true
        leading: 1.12
        text:
          - {text: "{{ words(item.name, '×' ~ item.count if item.count > 1) }}{{ '.' if item.text else '' }} ", style: strong}
          - prose: "{{ item.text }}"
  - if: run_sheet.statuses
    keep: "{{ run_sheet.statuses|length <= 2 }}"
    gap: 0.75
    column:
      - {text: Statuses in play, style: section, repeat: false, sticky: true}
      - {for: thing in run_sheet.statuses, use: status-line, leading: 1.12}
  - if: run_sheet.reminders
    gap: 0.6
    column:
      - {text: Rules in play, style: section, repeat: false, sticky: true}
      - for: section in run_sheet.reminders
        gap: 0.6
        column:
          - {if: section.optional, text: "{{ section.name }}", style: label, sticky: true}
          - {for: item in section.items, use: line, leading: 1.12}
