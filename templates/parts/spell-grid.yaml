# How the spell `card` is cast, how far it reaches and how long it lasts, each over its own badges.
version: 2
pad: [0.4, 0.5, 0.2]
gap: 0.5
align: center
row:
  - for: cell in card.spell_grid
    grow: "{{ cell.weight }}"
    gap: 0.4
    column:
      - {text: "{{ cell.label }}", style: label, leading: 1}
      - {text: "{{ cell.value or '–' }}", style: name, size: body, leading: 1}
      - for: badge in cell.badges
        with: {tone: "first({'concentration': 'blue', 'reaction': 'rose', 'bonus': 'purple', 'ritual': 'teal'}[badge.id], 'amber')"}
        text: "{{ badge.label|capitalize }}"
        style: name
        size: fine
        leading: 1
        fill: "{{ tone }}"
        color: "reverse {{ tone }}"
        radius: round
        pad: [0.35, 0.5]
