# The front of `card`. Its picture gives way to long text.
version: 2
fill: "{{ card.color }} frame"
pad: [1.5, 1.75, 1.75]
gap: 1
column:
  - repeat: true
    color: "reverse {{ card.color }}"
    pad: [0, 0, 0, 0.5]
    gap: 1
    valign: middle
    row:
      - grow: 1
        gap: 0.25
        column:
          - {text: "{{ card.name }}", style: display, size: head, lines: 1}
          - {text: "{{ card.subtitle }}", style: label, color: reverse muted, spacing: 0.1}
      - if: card.price
        style: seal
        width: 28pt
        height: 28pt
        column:
          - {text: "{{ card.price.value }}", style: figure, leading: 0.85}
          - {text: "{{ card.price.label }}", style: label, spacing: 0, leading: 0.9}
  - {if: card.portrait, image: "{{ card.portrait }}", grow: 1, pad: [6, 0], radius: 0.5}
  - {if: not card.portrait, emblem: "{{ card.icon }}", style: window, fill: "{{ card.color }}", color: "reverse {{ card.color }}", pad: 1.25, grow: 1}
  - style: plate
    pad: [1.25, 1.5]
    gap: 0.75
    grow: 0.25
    valign: middle
    column:
      - {text: continued, continued: true, style: label}
      - for: line in card.figure_lines
        under: "{{ line.rule }}"
        pad: [0, 0, 0.5]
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
      - if: card.facts
        size: fine
        text:
          - for: fact in card.facts
            each: [{text: "{{ fact.label }}\_", color: muted}, {text: "{{ fact.value }}\_\_ ", style: strong}]
      - {prose: "{{ card.text }}", size: "{{ card.text_size }}", leading: 1.14}
      - {if: card.more, prose: "{{ card.more }}", color: muted, leading: 1.14}
      - {if: card.flavor, prose: "{{ card.flavor }}", font: italic, color: muted, leading: 1.14}
      - {if: card.owner, boxes: "{{ card.ticks }}", size: head, color: muted}
  - {if: card.footer, text: "{{ card.footer }}", style: fine, color: reverse muted, leading: 1, repeat: true}
  - {if: card.credit, text: "{{ card.credit }}", style: footer, color: reverse muted, leading: 1, repeat: true}
