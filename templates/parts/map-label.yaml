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
  - {if: sheet.of > 1 and not sheet.label_beside, map: "{{ sheet.diagram }}", style: name, color: accent, align: right, width: 66pt, height: 32pt}
  - {if: sheet.of > 1 and sheet.label_beside, map: "{{ sheet.diagram }}", style: name, color: accent, align: center, rotate: 90, width: 66pt, height: 32pt}
