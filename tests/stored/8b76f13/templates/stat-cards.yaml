version: 1
title: Stat cards
about: A card for each kind of NPC, running on when it is long.
audience: dm
empty: add some under `npcs:`
pieces:
  - for: who in npcs
    enlarge: 115
    front:
      column:
        - repeat: true
          fill: "{{ who.color }}"
          color: "reverse {{ who.color }}"
          pad: [2.5, 3, 2]
          gap: 2
          valign: middle
          row:
            - grow: 1
              column:
                - {text: "{{ words(who.size, who.type, 'ally' if who.ally) }}", style: label, color: reverse muted, spacing: 0.1}
                - {text: "{{ who.name }}", style: head, lines: 2}
                - {text: "{{ words(words('No.', words(who.numbers|first, who.numbers|last if who.count > 1, between='–')) if who.numbers, words('seen as', who.alias) if who.alias, between=' · ') }}", size: fine}
            - {if: who.portrait, image: "{{ who.portrait }}", width: 40pt, height: 40pt, radius: round, stroke: white}
            - {if: not who.portrait, icon: "{{ who.icon }}", size: 26}
        - {text: continued, continued: true, style: label, pad: [1.5, 3, 0]}
        - fill: "{{ who.color }} tint"
          under: "{{ who.color }}"
          pad: [1, 2]
          gap: 0.75
          keep: true
          align: center
          column:
            - for: stats in runs(who.stats, 'group')
              each:
                - {if: "stats[0].group", text: "{{ 'Scores and ' if who.scores else '' }}{{ stats[0].group }}", style: label, color: "{{ who.color }}", over: "{{ who.color }} light", pad: [0.5, 0, 0]}
                - for: line in chunks(stats, 6 if piece.width > 170 else 4)
                  gap: 0.5
                  row:
                    - for: stat in line
                      grow: 1
                      column:
                        - {text: "{{ words(stat.label, (who.scores|selectattr('label', 'eq', stat.label)|map(attribute='value')|list or [none])[0]) }}", style: label, spacing: 0.02}
                        - {text: "{{ stat.value }}", style: "{{ 'figure' if stat.main else 'name' }}", height: "{{ '17pt' if not stat.group else '12pt' }}", valign: middle, under: "{{ 'rule' if stat.value is none else 'none' }}"}
        - grow: 1
          pad: [1.5, 3, 1]
          gap: 1
          column:
            - use: about
            - use: pools
            - {for: action in who.actions, use: action, with: {owner: none}, over: rule, line: 0.4, pad: [0.75, 0, 0]}
            - {ruled: 7mm, color: rule, grow: 1}
        - {text: "{{ credit if who.srd }}", style: footer, size: 6, pad: [0, 3, 1], repeat: true}
        - {box: , repeat: true, height: 7pt, fill: "{{ who.color }}"}
    back: {use: card-back}
