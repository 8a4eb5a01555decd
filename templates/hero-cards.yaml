version: 2
title: Hero cards
about: A card for each PC, with their figures, attacks and choices, and room to mark what they spend.
audience: players
empty: add some under `party:`
grows_in_large_print: true
pieces:
  - for: who in hero_cards
    part: "{{ 'creature' if who.is_brief }}"
    run_on: true
    shrink: false
    front:
      grow: 1
      # A hero with less to say gets larger type, and in a game with few stats a larger picture.
      # All share two sizes beside the theme's, so that a sheet of unlike cards has no more than eight.
      with: {tight: 8, easy: 9.5}
      first:
        - {if: who.is_creature, for: "large in [easy, tight]", use: creature-card, with: {names: easy}}
        - if: not who.is_creature
          each:
            - {use: hero-card, with: {roomy: who.stat_rows|length < 2, large: "'lead'", small: easy, names: "'lead'", spare_lines: 2}}
            - {use: hero-card, with: {roomy: who.stat_rows|length < 2, large: easy, small: easy, names: "'lead'", spare_lines: 0}}
            - {use: hero-card, with: {roomy: false, large: easy, small: tight, names: "'lead'", spare_lines: 0}}
            - {use: hero-card, with: {roomy: false, large: tight, small: tight, names: easy, spare_lines: 0}}
