version: 2
title: Spell cards
about: A deck for each caster in the party, worked out for them, and a card of their slots.
audience: players
empty: give a PC some `spells`
grows_in_large_print: true
pieces:
  - for: card in spell_decks
    run_on: true
    front:
      stack:
        - {if: card.slots, use: slot-card, with: {who: card.caster}}
        - {if: not card.slots, use: card-face}
    back: {use: own-back}
    own_back: card.has_own_back
  - for: card in item_spells
    run_on: true
    front: {use: card-face}
    back: {use: own-back}
    own_back: card.has_own_back
