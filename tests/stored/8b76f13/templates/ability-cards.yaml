version: 1
title: Ability cards
about: Cards for abilities and items. Long text runs on to another card.
audience: players
empty: add some under `cards:`
pieces:
  - for: card in cards
    copies: card.count
    run_on: true
    front:
      fill: "{{ card.color }}"
      pad: 2
      gap: 1.25
      column:
        # The name, and the cost in the corner.
        - repeat: true
          color: "reverse {{ card.color }}"
          pad: [0.5, 0, 0, 1]
          gap: 1
          valign: middle
          row:
            - grow: 1
              column:
                - {text: "{{ card.kind }}", style: label, color: reverse muted, spacing: 0.14}
                - {text: "{{ card.name }}", style: head, lines: 2}
            - if: card.price
              width: 30pt
              height: 30pt
              radius: round
              fill: white
              stroke: gold
              line: 1.5
              color: ink
              align: center
              valign: middle
              column:
                - {text: "{{ card.price.value }}", style: figure, leading: 0.9}
                - {text: "{{ card.price.label }}", style: label, size: 6, leading: 1}
        # The panel: a picture that gives way to long text, the figures, and the text.
        - grow: 1
          fill: white
          radius: corner
          pad: 1
          gap: 1
          column:
            - {text: continued, continued: true, style: label, pad: [0.5, 1, 0]}
            - {if: card.portrait, image: "{{ card.portrait }}", grow: 1, pad: [6, 0], radius: 0.5}
            - {if: not card.portrait, icon: "{{ card.icon }}", size: 68, color: "{{ card.color }}", fill: "{{ card.color }} tint", radius: 0.5, grow: 1, align: center}
            - for: figures in chunks(card.figures, 3)
              under: "{{ card.color }} light"
              pad: [0, 0, 0.75]
              gap: 1
              align: center
              row:
                - for: figure in figures
                  grow: 1
                  column:
                    - {text: "{{ figure.label }}", style: label}
                    - {text: "{{ figure.value }}", style: figure, lines: 1}
                    - {text: "{{ figure.note }}", style: fine}
            - {prose: "{{ card.text }}", size: 10.5, leading: 1.17, pad: [0, 1, 0.5], grow: 0.35}
    back: {use: card-back}
