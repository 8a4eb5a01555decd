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
      column:
        - repeat: true
          fill: "{{ card.color }}"
          color: "reverse {{ card.color }}"
          pad: [2.75, 3, 1.75]
          column:
            - {text: "{{ card.kind }}", style: label, color: reverse muted, spacing: 0.14}
            - {text: "{{ card.name }}", style: head, lines: 2}
        - {text: continued, continued: true, style: label, pad: [1.5, 3, 0]}
        - {if: card.portrait, image: "{{ card.portrait }}", grow: 1, pad: [6, 0]}
        - {if: not card.portrait, icon: "{{ card.icon }}", size: 64, color: "{{ card.color }}", fill: "{{ card.color }} tint", grow: 1, align: center, pad: [0.75, 0]}
        - for: figures in chunks(card.figures, 3)
          over: "{{ card.color }}"
          under: "{{ card.color }}"
          pad: [1, 2]
          gap: 1
          valign: middle
          row:
            - for: figure in figures
              grow: 1
              align: center
              column:
                - {text: "{{ figure.label }}", style: label}
                - {text: "{{ figure.value }}", style: figure, lines: 1}
                - {text: "{{ figure.note }}", style: fine}
        - {prose: "{{ card.text }}", size: 9.5, pad: [2, 3, 2.5], grow: 0.4}
        - {box: , repeat: true, height: 7pt, fill: "{{ card.color }}"}
    back: {use: card-back}
