version: 2
title: Party sheet
about: The party's figures, damage, slots and uses, once for an evening.
audience: dm
scope: evening
empty: add some under `party:`
pieces:
  - if: party
    run_on: true
    shrink: false
    front:
      with: {columns: party_sheet.columns, wide: piece.width > 450}
      style: sheet
      gap: 2
      leading: 1.12
      column:
        - {use: page-head, with: {heading: title or 'The party', rating: none}}
        - {for: who in party_sheet.party, use: creature-block}
        - {box: , grow: 1, repeat: true}
        - {text: "{{ words(system.credit, credit) }}", style: footer, repeat: true}
