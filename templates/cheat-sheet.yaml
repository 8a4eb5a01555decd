version: 2
title: Cheat sheet
about: The whole fight in the order of play, with boxes for all that can be spent.
audience: dm
pieces:
  - front:
      style: sheet
      gap: 1.75
      column:
        - {use: masthead, with: {kicker: "aid.title ~ ' · ' ~ system.name", heading: title or 'Encounter'}}
        - if: run_sheet.is_party_brief
          across: "{{ min(party|length, piece.width // 100) }}"
          gap: 1
          grid:
            - for: who in run_sheet.party
              style: panel
              pad: 0.6
              gap: 1
              valign: middle
              row:
                - {use: cameo, with: {side: 22}}
                - grow: 1
                  column:
                    - {text: "{{ who.heading }}", style: name, leading: 1}
                    - text:
                        - for: stat in who.main
                          each:
                            - {text: "{{ stat.label }}\_", style: label}
                            - {text: "{{ stat.value }}\_ ", style: name}
        - {if: (party or not npcs) and not run_sheet.is_party_brief, use: stat-table, with: {heading: "'Party'", creatures: run_sheet.party, blank: blank_pc}}
        - {if: not (npcs and round.by_turns), use: stat-table, with: {heading: "'Foes' if not npcs|selectattr('ally')|list else 'Others'", creatures: run_sheet.npcs, blank: blank_npc}}
        - {if: round.by_turns, for: who in run_sheet.npcs, use: stat-block}
        - if: versus and npcs
          align: right
          text:
            - {text: They save against, style: label, color: purple}
            - for: hero in versus
              each: [{text: "\_\_ {{ hero.label }}\_"}, {text: "{{ hero.value }}", style: name, color: purple}]
        - across: "{{ 2 if piece.width > 450 and (run_sheet.bands|length > 1 or (round.by_turns and run_sheet.bands and not run_sheet.bands[0].is_short)) else 1 }}"
          gap: 1.75
          flow: [{for: band in run_sheet.bands, use: phase-band}]
        - across: "{{ clamp(piece.width // 170, 1, 4) }}"
          gap: 1.75
          flow: [{use: scene}]
        - {ruled: 7mm, color: rule, grow: 1, repeat: true}
        - {text: "{{ words(system.credit, credit) }}", style: footer, repeat: true}
