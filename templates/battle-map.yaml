version: 2
title: Battle map
about: The fight's map at true scale, on the fewest sheets.
audience: players
empty: "give the fight a `map`, like `map: crypt.jpg`"
pieces:
  - for: sheet in map_sheets
    front:
      rotate: "{{ 90 if sheet.turned else 0 }}"
      height: "{{ piece.height }}pt"
      stack:
        - if: not sheet.label_beside
          column:
            - {map: "{{ sheet }}", style: name, grow: 1}
            - {use: map-label, height: 33pt}
        - if: sheet.label_beside
          row:
            - {map: "{{ sheet }}", style: name, grow: 1}
            - {use: map-label, rotate: 270, width: 33pt, height: "{{ piece.width if sheet.turned else piece.height }}pt"}
