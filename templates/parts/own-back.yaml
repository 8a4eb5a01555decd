# The back that a `card` names: a picture or a text. Any other card has its owner's, or the deck's.
version: 2
with: {who: "party|selectattr('shown', 'eq', card.owner)|first|default(none) if card.owner"}
stack:
  - {if: not card.has_own_back and not who, use: card-back}
  - {if: not card.has_own_back and who, use: owner-back}
  - {if: card.back_picture, image: "{{ card.back_picture }}"}
  - if: card.back
    fill: white
    pad: 5pt
    column:
      - grow: 1
        stroke: "{{ card.color }}"
        line: 1
        radius: corner
        pad: 2pt
        column:
          - {text: "{{ card.name }}", style: name, fill: "{{ card.color }}", color: "reverse {{ card.color }}", radius: 0.6, pad: 1, align: center, repeat: true}
          - {prose: "{{ card.back }}", size: lead, pad: 2.5, valign: middle, grow: 1}
          - {if: who, use: card-foot}
