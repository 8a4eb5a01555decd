# The back that a `card` names: a picture or a text. Any other card has the deck's.
version: 2
stack:
  - {if: not (card.back or card.back_picture), use: card-back}
  - {if: card.back_picture, image: "{{ card.back_picture }}"}
  - if: card.back
    fill: "{{ card.color }} frame"
    pad: 1.75
    gap: 1
    column:
      - {text: "{{ card.name }}", style: label, color: reverse muted, align: center, repeat: true}
      - {prose: "{{ card.back }}", style: plate, size: lead, pad: 3, valign: middle, grow: 1}
