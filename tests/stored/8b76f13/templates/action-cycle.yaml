version: 1
title: Action cycle
about: The fold-out that hangs over the DM screen, with tracks for paperclips.
audience: both
pieces:
  - for: panel in range(1, aid.panels + 1)
    front:
      column:
        - {use: dm-flap, rotate: 180, grow: 1}
        - {fold: , color: muted}
        - {text: "{{ 'fold on the dots · cut on the dashes' if aid.thickness > 8 }}", style: footer, size: 6, leading: 1, align: center, valign: middle, height: "{{ aid.thickness }}pt"}
        - {fold: , color: muted}
        - {use: players-face, height: "{{ clamp(piece.height - aid.thickness - 215, 100, max(100, piece.height * 0.6)) }}pt"}
  # A party too large for the flap goes on to a sheet of its own.
  - if: party|length > 10 * aid.panels
    run_on: true
    front:
      pad: 5
      column:
        - {use: slots, with: {members: "party[10 * aid.panels:]"}}
