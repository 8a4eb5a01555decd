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
      with: {tight: 8, easy: 9.5, run_in: false, two_cards: false}
      first:
        - {if: who.is_creature, for: "large in ([] if who.is_brief else ['lead']) + [easy, tight]", use: creature-card, with: {names: "'lead' if large == 'lead' else easy"}}
        - if: not who.is_creature
          each:
            - {use: hero-card, with: {roomy: who.stat_rows|length < 2, large: "'lead'", small: easy, names: "'lead'", spare_lines: 2}}
            - {use: hero-card, with: {roomy: who.stat_rows|length < 2, large: easy, small: easy, names: "'lead'", spare_lines: 2 * who.in_pencil}}
            - {use: hero-card, with: {roomy: false, large: easy, small: tight, names: "'lead'", spare_lines: 2 * who.in_pencil}}
            - {use: hero-card, with: {roomy: false, large: tight, small: tight, names: easy, spare_lines: 0}}
            - {use: hero-card, with: {roomy: false, large: tight, small: tight, names: easy, spare_lines: 0, run_in: true}}
            - {use: hero-card, with: {roomy: false, large: tight, small: easy, names: easy, spare_lines: 0, two_cards: true}}
  - for: card in item_cards
    part: card
    copies: card.count
    run_on: true
    front: {use: card-face}
    back: {use: own-back}
    own_back: card.has_own_back
