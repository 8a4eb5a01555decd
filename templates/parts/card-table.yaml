# The table of `card`. Where it runs on to another card, its heading comes again.
version: 2
leading: 1.08
table:
  - if: card.table_view.heading
    repeat: true
    under: "{{ card.color }}"
    line: 0.6
    pad: [0.25, 0.5]
    gap: 1
    valign: bottom
    row:
      - for: cell in card.table_view.heading
        text: "{{ cell.text }}"
        font: heading
        size: fine
        color: "{{ card.color }} deep"
        align: "{{ 'center' if cell.is_narrow else 'left' }}"
  - for: cells in card.table_view.rows
    keep: "{{ cells|map(attribute='text')|join|length < 400 }}"
    fill: "{{ card.color ~ ' tint' if loop.index % 2 else 'none' }}"
    under: "{{ 'rule' if aid.ink == 'saver' else 'none' }}"
    line: 0.4
    pad: [0.2, 0.5]
    gap: 1
    row:
      - for: cell in cells
        prose: "{{ cell.text }}"
        font: "{{ 'heading' if cell.is_narrow else 'body' }}"
        align: "{{ 'center' if cell.is_narrow else 'left' }}"
        grow: "{{ 0 if cell.is_narrow else 1 }}"
