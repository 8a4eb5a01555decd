# The fold-out's flap, which hangs on the DM's side, with a track of rounds along its cut edge.
version: 2
with:
  on_screen: 9  # the least type that reads at arm's length
  flap: "fold_out.panels[panel - 1].flap"
  members: "party[10 * (panel - 1):10 * panel]"
style: page
size: "{{ on_screen }}"
column:
  - grow: 1
    pad: [2, 3, 1.5]
    gap: 4
    row:
      - {if: members or panel == 1, use: slots, with: {members: "padded(members, 6)"}, grow: 1}
      - if: flap.steps or flap.start or flap.end or flap.rules
        grow: 1.6
        first:
          # The whole rule of each step where there is room, then the players' short words, then the names alone.
          - for: "plan in [['detail', 'large'], ['detail', 'lead'], ['detail', on_screen], ['text', on_screen], [none, on_screen]]"
            gap: 0.75
            size: "{{ plan[1] }}"
            leading: 1.1
            column:
              - for: "end in [['Round starts', flap.start], [round.title, flap.steps], ['Round ends', flap.end]]"
                if: end[1]
                each:
                  - {text: "{{ end[0] }}", style: section}
                  - for: thing in end[1]
                    with: {is_step: "thing in flap.steps"}
                    gap: 1
                    grow: 1
                    valign: middle
                    row:
                      - {if: is_step, emblem: "{{ thing.icon }}", color: "{{ thing.color }}", width: 13pt, height: 13pt}
                      - grow: 1
                        text:
                          - {if: thing.name, text: "{{ thing.name|trim('.') }}. ", style: strong, color: "{{ thing.color if is_step else 'ink' }}"}
                          - {if: "plan[0] or not thing.name", prose: "{{ (thing[plan[0]] if is_step and plan[0]) or thing.text }}"}
              - for: section in flap.rules
                each:
                  - {text: "{{ section.name }}", style: section}
                  - {for: item in section.items, if: "plan[0]", use: line, grow: 1}
                  - {if: "not plan[0]", ruled: 6.5mm, grow: 1, color: rule}
      - {if: not (members or panel == 1 or flap.steps or flap.start or flap.end or flap.rules), use: screen-notes, grow: 1}
  - row:
      - {if: panel == aid.panels, text: Round, style: label, color: accent, align: center, valign: middle, width: 15mm, stroke: accent, line: 0.8}
      - {for: label in flap.rounds, use: clip-stop, with: {edge: "'bottom'", size: "'large'"}}
