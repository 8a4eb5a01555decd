version: 2
title: Action cycle
about: The fold-out that hangs over the DM screen, with tracks for paperclips.
audience: both
pieces:
  - for: panel in range(1, aid.panels + 1)
    front:
      column:
        - {use: dm-flap, rotate: 180, grow: 1}
        - {fold: , color: muted}
        - {text: "{{ 'fold on the dots · cut on the dashes' if aid.thickness > 18 }}", style: footer, leading: 1, align: center, valign: middle, height: "{{ aid.thickness }}pt"}
        - {fold: , color: muted}
        - {use: players-face, height: "{{ clamp(piece.height - aid.thickness - (275 if party|length > 8 else 235 if party|length > 6 or piece.height > 650 else 195), 100, max(100, piece.height * 0.62)) }}pt"}
  # Rounds that the face has no room for go on along a strip, which is glued below it.
  - for: "run in chunks(range(21 if aid.room[1] > 650 else 13, rounds + 1), 10)"
    part: strip
    front:
      column:
        - {text: Glue under, style: label, pad: [0, 2], height: 12mm, align: center, valign: middle}
        - {use: round-stops, with: {start: "run[0]", count: run|length, side: "'right'"}, grow: 1}
  # A party too large for the flap goes on to a sheet of its own.
  - if: party|length > 10 * aid.panels
    run_on: true
    front:
      pad: 5
      column:
        - {use: slots, with: {members: "party[10 * aid.panels:]"}}
