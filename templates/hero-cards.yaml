version: 2
title: Hero cards
about: A card for each PC, with their figures, attacks and choices, and room to mark what they spend.
audience: players
empty: add some under `party:`
grows_in_large_print: true
pieces:
  - for: who in hero_cards
    run_on: true
    shrink: false
    front:
      grow: 1
      # A hero with less to say gets larger type, and in a game with few stats a larger picture.
      first:
        - {use: hero-card, with: {roomy: who.stat_rows|length < 2, large: 10.5, small: 9.5, spare_lines: 2}}
        - {use: hero-card, with: {roomy: false, large: 9.5, small: 9, spare_lines: 0}}
        - {use: hero-card, with: {roomy: false, large: 8.5, small: 8, spare_lines: 0}}
