version: 2
title: Cheat sheet
about: The whole fight in the order of play, with boxes for all that can be spent.
audience: dm
pieces:
  - run_on: true
    shrink: false
    front:
      with: {columns: run_sheet.columns, wide: piece.width > 450}
      style: sheet
      gap: 0.8
      leading: 1.12
      column:
        - {use: page-head, with: {heading: title or 'Encounter', rating: difficulty}}
        - with: {sections: "[run_sheet.timeline or run_sheet.upkeep, run_sheet.hazards, notes or briefing]|select|list|length"}
          across: "{{ clamp(piece.width // 170, 1, 3 if briefing|length > 2 else max(1, sections)) }}"
          gap: 1.25
          flow: [{use: this-round}]
        - {if: party or not npcs, use: party-lines}
        - {for: who in run_sheet.npcs, use: creature-block}
        - {if: not npcs, for: line in range(4), use: blank-block}
        - {for: band in run_sheet.bands, if: band.rows or not npcs, use: phase-table}
        - {across: "{{ clamp(piece.width // 170, 1, 4) }}", gap: 1.25, flow: [{if: run_sheet.party_in_full, use: party-features}, {use: reminders}]}
        - {if: battle_map, use: small-map}
        - {if: not npcs, ruled: 7mm, color: rule, grow: 1, repeat: true}
        - {if: npcs, box: , grow: 1, repeat: true}
        - {text: "{{ words(system.credit, credit) }}", style: footer, repeat: true}
