version: 2
title: Ability cards
about: Cards for abilities and items, and in some games for a PC's actions. Long text runs on to the back, or to another card.
audience: players
empty: add some under `cards:`
grows_in_large_print: true
pieces:
  - for: card in cards
    copies: card.count
    run_on: true
    front: {use: card-face}
    back: {use: own-back}
    own_back: card.has_own_back
