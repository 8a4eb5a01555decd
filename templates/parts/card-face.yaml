# The front of `card`. Its level, its cost and its grid and its charges each have one place, and its picture gives way to long text.
version: 2
fill: white
pad: 5pt
column:
  - grow: 1
    stroke: "{{ card.color }}"
    line: 1
    radius: corner
    pad: 2pt
    gap: 0.5
    column:
      - repeat: true
        fill: "{{ card.color }}"
        color: "reverse {{ card.color }}"
        radius: corner
        pad: [0.5, 1]
        gap: 1
        valign: middle
        row:
          - if: card.level_badge
            text: "{{ card.level_badge }}"
            style: figure seal
            leading: 1
            width: 23pt
            height: 23pt
          - if: card.seal
            style: seal
            width: 23pt
            height: 23pt
            pad: 0.9
            column: [{emblem: "{{ card.seal }}", color: "{{ card.color }}", grow: 1}]
          - grow: 1
            gap: 0.25
            column:
              - {text: "{{ card.name }}", style: display, size: large, lines: 1}
              - {text: "{{ card.rank_line }}", style: label, color: reverse muted, spacing: 0.04, leading: 1.1}
          - if: card.price
            style: seal
            width: 26pt
            height: 26pt
            radius: corner
            column:
              - {text: "{{ card.price.value }}", style: figure, leading: 0.85}
              - {text: "{{ card.price.label }}", style: label, spacing: 0, leading: 0.9}
      - {if: card.spell_grid, use: spell-grid}
      - {if: card.portrait, portrait: "{{ card.portrait }}", grow: 1, pad: [6, 0], radius: 0.5}
      - if: card.seal and not card.portrait
        grow: 1
        first:  # with its icon beside its name, an item needs no tiny second one
          - stack:
              - {box: , height: 20pt}
              - {emblem: "{{ card.icon }}", style: window, fill: "{{ card.color }} tint", color: "{{ card.color }}", pad: 0.75}
          - {box: , height: 0pt}
      - {if: not (card.portrait or card.seal), emblem: "{{ card.icon }}", style: window, fill: "{{ card.color }} tint", color: "{{ card.color }}", pad: 0.75, grow: 1}
      - {if: card.spendable, use: card-charges}  # above the text, so that they stay on the first of several cards
      - pad: [0.25, 1]
        gap: 0.6
        grow: 0.1
        valign: "{{ 'top' if card.seal else 'middle' }}"
        with: {has_one_figure: card.seal and card.figures|length == 1}
        column:
          - {text: continued, continued: true, style: label}
          - {if: has_one_figure, use: card-figure, with: {line: "card.figure_lines[0]", figure: "card.figure_lines[0].figures[0]"}}
          - for: line in card.figure_lines
            if: not has_one_figure
            under: "{{ line.rule }}"
            pad: [0, 0, 0.75]
            gap: 1
            align: center
            row:
              - for: figure in line.figures
                grow: 1
                column:
                  - {text: "{{ figure.label }}", style: label}
                  - {text: "{{ figure.value }}", style: figure, color: "{{ line.color }}", lines: 1}
                  - {if: figure.is_blank, box: , style: blank, width: 30pt}
                  - {text: "{{ figure.note }}", style: fine}
          - if: card.other_facts
            size: fine
            text:
              - for: fact in card.other_facts
                each: [{text: "{{ fact.label }}\_", color: muted}, {text: "{{ fact.value }}\_\_ ", style: strong}]
          - {prose: "{{ card.text }}", size: "{{ card.text_size }}", leading: 1.14}
          - {if: card.table_view, use: card-table}
          - {if: card.table_view, prose: "{{ card.table_view.text }}", leading: 1.14}
          - {if: card.more, prose: "{{ card.more }}", color: muted, leading: 1.14}
          - {if: card.flavor, prose: "{{ card.flavor }}", font: italic, color: muted, leading: 1.14}
          - {if: card.ticks and not card.seal, boxes: "{{ card.ticks }}", size: head, color: muted}
      - {if: card.owner or card.credit or card.footer, use: card-foot}
