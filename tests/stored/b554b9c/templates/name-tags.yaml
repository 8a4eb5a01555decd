version: 1
title: Name tags
audience: players
pieces:
  - for: who in party
    front:
      gap: 3
      row:
        - {use: face, width: 30%}
        - {text: "{{ who.shown }}", style: display, grow: 1, valign: middle, lines: 2}
