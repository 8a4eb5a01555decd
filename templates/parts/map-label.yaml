# The label of one `sheet` of a map. It says nothing of the fight, since players see it.
version: 2
gap: 2
valign: middle
row:
  - {text: "{{ sheet.number }}", style: numeral, color: accent}
  - grow: 1
    leading: 1.1
    column:
      - {text: "Sheet {{ sheet.number }} of {{ sheet.of }} · squares {{ sheet.name }}", style: name}
      - color: muted
        text:
          - {if: sheet.left and sheet.above, text: "Trim the top and the left. Lay it over sheets {{ sheet.above }} and {{ sheet.left }}."}
          - {if: sheet.left and not sheet.above, text: "Trim the left edge. Lay it over sheet {{ sheet.left }}."}
          - {if: sheet.above and not sheet.left, text: "Trim the top edge. Lay it over sheet {{ sheet.above }}."}
          - {if: sheet.of > 1 and not (sheet.left or sheet.above), text: "Lay it down as it is."}
  # These two stay upright with the map where the label runs up its side.
  - if: sheet.of > 1
    rotate: "{{ 90 if sheet.label_beside else 0 }}"
    width: 32pt
    height: 32pt
    align: center
    valign: middle
    color: accent
    column: [{icon: arrow-up-bold, size: large}, {text: Top, style: label, color: accent, leading: 1}]
  - if: sheet.of > 1
    map: "{{ sheet.diagram }}"
    rotate: "{{ 90 if sheet.label_beside else 0 }}"
    width: 56pt
    height: 32pt
    style: name
    color: accent
    align: center
