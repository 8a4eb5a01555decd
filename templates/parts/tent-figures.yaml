# The DM's side of a tent for `who`: its figures, and as many of its actions as there is room for.
version: 2
style: page
column:
  - fill: "{{ who.color }} tint"
    under: "{{ who.color }}"
    line: 1.2
    pad: [1.5, 1.75, 0.5]
    gap: 1.25
    valign: middle
    row:
      - {if: who.label, use: cameo, with: {side: 16}}
      - grow: 1
        height: 16pt
        valign: middle
        first:
          - {for: "size in ['large', 'lead', 'fine']", text: "{{ who.label }}", style: name, size: "{{ size }}", leading: 1}
          - {text: "{{ words(who.brief, who.number) }}", style: name, size: fine, leading: 1}
          - box:
  - pad: [0.4, 1.75, 0]
    gap: 0.5
    valign: middle
    row:
      - for: stat in who.main
        each:
          - {text: "{{ stat.label }}", style: label, spacing: 0}
          - {if: stat.value is not none, text: "{{ stat.value }}", style: figure, leading: 1, align: left, pad: [0, 1, 0, 0], lines: 1}
          - {if: stat.value is none, box: , style: blank, grow: 1}
      - {text: "{{ words('Init', who.order, between='\_') }}", style: label, spacing: 0, pad: [0, 0.5, 0, 0]}
      - {box: , style: blank, grow: 1}
  - pad: [0.4, 1.75, 1.5]
    grow: 1
    leading: 1.06
    first:
      - for: choice in who.summaries
        size: "{{ choice.size }}"
        column:
          - if: choice.stats
            pad: [0, 0, 0.4]
            text:
              - for: stat in choice.stats
                each:
                  - {text: "{{ '' if loop.first else ' · ' }}{{ stat.label }}\_", color: muted}
                  - {text: "{{ stat.value }}", style: strong}
          - for: action in choice.actions
            if: action.routine
            text: [{text: "{{ action.name }} ", style: strong}, {text: "{{ words(action.gist, action.harm, between=' · ') }}"}]
          - with: {rows: "choice.actions|rejectattr('routine')|selectattr('has_figures')|list"}
            if: "choice.actions|rejectattr('routine')|selectattr('has_figures')|list"
            table:
              - gap: 1
                under: rule
                line: 0.4
                pad: [0.15, 0, 0.2]
                style: label
                spacing: 0
                row:
                  - {text: Action}
                  - {text: Roll, grow: 1}
                  - {text: Damage, align: right}
              - for: action in rows
                gap: 1
                row:
                  - {text: "{{ action.name }}", style: strong}
                  - {text: "{{ action.gist or '–' }}", grow: 1}
                  - align: right
                    text:
                      - {if: choice.stats and action.dice, text: "{{ action.dice }}\_ ", color: muted}
                      - {text: "{{ first(action.harm, '–') }}", style: strong, color: red}
          - for: "action in choice.actions|rejectattr('routine')|rejectattr('has_figures')|list"
            text: [{text: "{{ action.name }} ", style: strong}, {text: "{{ action.gist }}"}]
          - {text: "Also {{ choice.named }}", color: muted}
          - {text: "and {{ choice.left_out }} more", font: italic, color: muted}
      - box:
