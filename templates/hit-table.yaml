version: 2
title: Hit table
about: All that can harm each PC, with its odds, and a place to mark everyone's damage.
audience: dm
pieces:
  - enlarge: 115
    run_on: true
    shrink: false
    # Too many targets for one table make several.
    with: {parts: "max(1, ceil(hit_sheet.targets|length / max(2, (aid.room[0] - 240) // 40)))"}
    front:
      style: sheet
      gap: 1.1
      column:
        - {use: page-head, with: {heading: title or 'Encounter', rating: none}}
        - for: part in range(1, parts + 1)
          if: hit_sheet.threats
          with:
            targets: share(hit_sheet.targets, part, parts)
            span: "clamp(10 * ceil(hit_sheet.targets|length / parts), 40, 54 if piece.width > 450 else 46) ~ '%'"
            gutter: "'17%' if piece.width > 450 else '0%'"
          column:
            - repeat: true
              under: accent
              line: 1.2
              valign: bottom
              pad: [0, 0, 0.5]
              row:
                - {if: piece.width > 450, text: Attacks, style: section, under: none, ornament: none, pad: 0, width: "{{ gutter }}"}
                - grow: 1
                  valign: bottom
                  row:
                    - {box: , grow: 1}
                    - {text: Roll, style: label, align: center, width: 52pt}
                    - {text: Damage, style: label, align: center, width: 72pt}
                    - width: "{{ span }}"
                      valign: top
                      row:
                        - for: who in targets
                          grow: 1
                          align: center
                          pad: [0, 0.25]
                          gap: 0.25
                          column:
                            - {if: who.mark, use: cameo, with: {side: 22 if hit_sheet.is_roomy else 17}}
                            - if: who.name
                              first:
                                - {text: "{{ who.name }}", style: name, size: body, lines: 1}
                                - {text: "{{ who.brief or who.name }}", style: name, size: body}
                            - {if: not who.name, box: , height: 6.2mm}
                            - {text: "{{ who.caption }}", style: fine, leading: 1}
            - for: who in hit_sheet.threats
              keep: true
              under: "{{ who.color }} light"
              line: 0.8
              column:
                - {if: piece.width <= 450 and who.heading, use: who, with: {side: 18}, pad: [0.5, 0], repeat: true}
                - row:
                    - if: piece.width > 450
                      width: "{{ gutter }}"
                      pad: "{{ [1 if hit_sheet.is_roomy else 0.4, 1, 0.4, 0] }}"
                      column: [{if: who.heading, use: who, with: {side: 22 if hit_sheet.is_roomy else 20}}]
                    - grow: 1
                      valign: middle
                      column: [{for: line in who.rows, use: threat}]
            - {if: part == parts, prose: "{{ hit_sheet.caption }}", style: fine, pad: [0.75, 0, 0]}
        - if: hit_sheet.ledgers or blank_npc.track
          keep: "{{ combatants|length <= 24 }}"
          column:
            - repeat: true
              under: accent
              line: 1.2
              valign: bottom
              gap: 1
              pad: [0, 0, 0.5]
              row:
                - {text: Damage, style: section, under: none, ornament: none, pad: 0, width: 24%}
                - {for: stat in blank_npc.main, text: "{{ stat.label }}", style: label, spacing: 0, align: center, width: 26pt}
                - {text: "{{ (blank_npc.track.note or 'Cross off numbered boxes. In empty ones, write what is left after each hit.') if hit_sheet.ledgers|selectattr('boxes')|list else 'Write what is left after each hit.' }}{{ ' Foes’ tracks are spares; use those on the cheat sheet.' if hit_sheet.has_spare_ledgers else '' }}", style: fine, grow: 1, pad: [0, 0, 0, 1]}
            - {for: who in hit_sheet.ledgers, use: ledger}
            - {for: who in hit_sheet.blanks, use: ledger}
        - {box: , grow: 1, repeat: true}
        - {text: "{{ words(system.credit, credit) }}", style: footer, repeat: true}
