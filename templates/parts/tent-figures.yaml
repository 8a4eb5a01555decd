# The DM's side of a tent for `who`: its figures, and as many of its actions as there is room for.
version: 2
style: page
column:
  - fill: "{{ who.color }} tint"
    under: "{{ who.color }}"
    line: 1.2
    pad: [1.5, 2, 0.75]
    gap: 1.25
    valign: middle
    row:
      - {if: who.label, use: medal, with: {thing: who}}
      - grow: 1
        height: 18pt
        valign: middle
        first:
          - {for: "size in ['large', 'lead', 'fine']", text: "{{ who.label }}", style: name, size: "{{ size }}", leading: 1}
          - {text: "{{ words(who.brief, who.number) }}", style: name, size: fine, leading: 1}
          - box:
  - pad: [0.75, 2, 0]
    gap: 1
    align: center
    row:
      - for: stat in who.main
        grow: 1
        column:
          - {text: "{{ stat.label }}", style: label, lines: 1}
          - {text: "{{ stat.value }}", style: figure blank, valign: middle, leading: 1, fill: "{{ 'white' if stat.value is none else 'none' }}", stroke: "{{ 'rule' if stat.value is none else 'none' }}"}
      - grow: 1
        column:
          - {text: "{{ words('Init', who.order) }}", style: label, lines: 1}
          - {box: , style: blank}
  - pad: [0.75, 2, 1.25]
    grow: 1
    leading: 1.12
    first:
      - for: choice in who.summaries
        size: "{{ choice.size }}"
        valign: middle
        column:
          - if: choice.stats
            align: center
            text:
              - for: stat in choice.stats
                each:
                  - {text: "{{ '' if loop.first else ' · ' }}{{ stat.label }}\_", color: muted}
                  - {text: "{{ stat.value }}", style: strong}
          - for: action in choice.actions
            gap: 1
            row:
              - grow: 1
                text:
                  - {text: "{{ action.name }} ", style: strong}
                  - {text: "{{ action.gist }}", color: muted}
              - {text: "{{ action.harm }}", style: strong, color: red}
          - {text: "Also {{ choice.named }}", color: muted}
          - {text: "and {{ choice.left_out }} more", font: italic, color: muted}
      - box:
