version: 1
title: Round tracker
about: A mat or a paperclip strip of rounds, with room to note when effects end.
audience: players
pieces:
  - for: page in chunks(range(1, rounds + 1), 20)
    if: aid.style == 'mat' and not round.reroll
    front:
      column:
        - {use: masthead, with: {kicker: system.name, heading: "'Rounds'"}}
        - grow: 1
          row:
            - for: half in [1, 2]
              grow: 1
              column:
                - for: number in padded(share(page, half, 2), ceil(page|length / 2))
                  grow: 1
                  under: accent light
                  row:
                    - {if: half == 1, use: round-number}
                    - grow: 1
                      pad: [1.5, 3, 2.5]
                      column:
                        - {text: Ends this round, style: label}
                        - {ruled: 7mm, grow: 1, color: rule}
                    - {if: half == 2, use: round-number}

  - for: page in chunks(range(1, rounds + 1), 10)
    if: aid.style == 'strip'
    part: strip
    front:
      column:
        - for: number in page
          grow: 1
          under: accent light
          row:
            - use: round-number
            - {text: Ends, style: label, grow: 1, pad: 1.5}

  # Where the order is rolled anew each round, the rounds head a grid of everyone who rolls.
  - if: aid.style == 'mat' and round.reroll
    enlarge: 120
    with: {rollers: "party + npcs if round.groups or combatants|length > 14 else combatants"}
    front:
      column:
        - {use: masthead, with: {kicker: system.name, heading: "'Rounds and initiative'"}}
        - {prose: "{{ round.reroll }}", style: name, color: accent, pad: [2, 4, 0], repeat: true}
        - for: stretch in stretches
          each:
            - for: numbers in chunks(stretch.rounds, 10)
              grow: 1
              pad: [2, 4, 3]
              keep: true
              table:
                - repeat: true
                  fill: accent tint
                  under: accent
                  line: 1.2
                  valign: middle
                  row:
                    - {text: "{{ stretch.name or 'Round' }}", style: name, caps: true, color: accent, width: 112pt, pad: [0, 1.5]}
                    - {for: number in numbers, text: "{{ number }}", style: figure, color: accent, pad: [0.75, 0], grow: 1}
                - for: "side in ['Party rolls', 'Foes roll'] if round.sides"
                  grow: 1
                  row:
                    - {text: "{{ side }}", style: head, width: 112pt, color: accent, valign: middle, under: accent light, pad: 1.5}
                    - {for: number in numbers, text: "", grow: 1, stroke: accent light, line: 1}
                - {if: round.sides, text: Notes and effects, style: label, pad: [3, 0, 1]}
                - for: who in rollers or padded([], 8)
                  grow: 1
                  row:
                    - use: name
                      with: {name: who.shown, caption: "words('modifier', who.order) if who.order and not round.sides", who: who or blank_pc}
                      pad: [0.5, 1, 0.5, 0]
                      width: 112pt
                      under: rule
                    - {for: number in numbers, text: "", grow: 1, stroke: rule, pad: [2.25, 0]}
                - grow: 2
                  row:
                    - {text: Effects that end, style: label, valign: middle, pad: [3, 0], under: rule}
                    - {for: number in numbers, text: "", grow: 1, stroke: rule}
