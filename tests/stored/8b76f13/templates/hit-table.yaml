version: 1
title: Hit table
about: Each NPC attack against each PC, and boxes to cross off for every NPC.
audience: dm
pieces:
  - with: {tracked: "combatants|selectattr('track')|list", roomy: combatants|length + odds.rows|length <= 13}
    front:
      gap: 3
      column:
        - {use: masthead, with: {kicker: aid.title, heading: title or system.name}}
        - gap: 1
          column:
            - lead: 3
              table:
                - repeat: true
                  under: accent
                  line: 1.2
                  valign: bottom
                  pad: [0, 0, 0.75]
                  row:
                    - {text: Attack, style: section, under: none, pad: 0, grow: 2}
                    - {text: Roll, style: label, align: center, pad: [0, 1]}
                    - {text: Damage, style: label, align: center, pad: [0, 1], grow: 1.2}
                    - for: who in odds.targets
                      grow: 1
                      align: center
                      pad: [0, 0.75]
                      gap: 0.25
                      width: "{{ '66pt' if who.name and who.name|length > 14 }}"
                      column:
                        - {if: who.mark, use: badge}
                        - {text: "{{ who.name }}", style: name, size: 9.5, lines: 2}
                        - {if: not who.name, box: , height: 6.2mm}
                        - {text: "{{ who.caption }}", style: fine}
                - for: line in odds.rows
                  under: rule
                  line: 0.4
                  fill: "{{ 'wash' if loop.index is odd else 'none' }}"
                  valign: middle
                  pad: "{{ [1.25 if roomy and tracked else 0.75, 0] }}"
                  row:
                    - {use: name, with: {who: line.attacker, name: line.action.name, caption: "words(line.attacker.name, 'on a hit' if line.kind == 'saves' and line.to_hit is not none, line.applies if line.kind == 'saves' or line.dc is none, between=' · ')"}, pad: [0, 1]}
                    - {text: "{{ line.action.roll if line.kind == 'odds' else words('DC', line.dc, line.save|capitalize if line.save) }}", style: name, align: center, pad: [0, 1], grow: 0.01}
                    - align: center
                      pad: [0, 1]
                      column:
                        - if: line.kind == 'odds' or line.to_hit is none
                          each:
                            - {text: "{{ line.action.harm }}", style: figure, color: red, size: "{{ 16 if line.action.harm is number else 11 }}"}
                            - {text: "{{ line.action.dice }}", style: fine}
                    - for: cell in line.cells
                      align: center
                      pad: [0, 1]
                      column:
                        - {text: "{{ cell.needs }}", style: figure, color: "{{ 'ink' if line.kind == 'odds' else 'purple' }}"}
                        - {text: "{{ cell.odds }}", style: fine}
                        - {if: cell.needs is none, box: , style: blank, width: 26pt}
                - for: line in range(0 if odds.rows else 6)
                  under: rule
                  line: 0.4
                  row:
                    - {for: cell in range(odds.targets|length + 3), text: "", grow: 1, pad: [3, 0], stroke: rule, line: 0.4}
            - {prose: "{{ odds.caption }}", size: 8, color: muted}
        - if: blank_npc.track
          with: {names: "'134pt' if tracked|selectattr('track.caption')|list else '98pt'"}
          grow: 1
          lead: 9
          table:
            - repeat: true
              under: accent
              line: 1.2
              valign: bottom
              gap: 1.5
              pad: [0, 0, 0.5]
              row:
                - {text: Damage, style: section, under: none, pad: 0, width: "{{ names }}"}
                - {for: stat in blank_npc.main, text: "{{ stat.label }}", style: label, align: center, pad: [0, 0.75]}
                - {text: "{{ blank_npc.track.note or 'Cross off from the left.' }}", style: fine}
                - {text: Now, style: label, grow: 1}
            - for: who in tracked or padded([], 8)
              with: {who: who or blank_npc}
              under: rule
              line: 0.4
              valign: middle
              gap: 1.5
              pad: "{{ [1.5 if roomy and tracked else 0.6, 0] }}"
              row:
                - {use: name, width: "{{ names }}", with: {name: who.label, caption: "words('PC' if who.pc, 'ally' if who.ally, who.alias, who.track.caption if who.name, between=' · ')"}}
                - for: stat in who.main
                  align: center
                  column:
                    - {text: "{{ stat.value }}", style: figure, size: 14, pad: [0.25, 0.75], radius: 0.5, fill: "{{ 'wash' if loop.index is odd else 'none' }}"}
                    - {if: stat.value is none, box: , style: blank, width: 22pt}
                - gap: 0.25
                  column:
                    - {boxes: "{{ who.track.stops if who.name else 10 }}", mark: "{{ who.track.marked }}", size: "{{ 17 if who.track.stops|length <= (20 if roomy else 10) else 12.5 }}", color: muted}
                    - {if: who.track.step > 1, text: "In steps of {{ who.track.step }}; keep the exact figure at the right.", style: fine}
                - {box: , style: blank, pad: [0, 5]}
            - {pad: [3, 0, 0], grow: 1, column: [{ruled: 8mm, color: rule, grow: 1}]}
        - {for: reference in tables, use: reference-table}
        - {text: "{{ credit }}", style: footer, repeat: true}
