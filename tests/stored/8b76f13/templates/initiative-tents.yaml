version: 1
title: Initiative tents
about: Tents for the top of the screen, with a name for the players and figures for the DM.
audience: both
pieces:
  - for: own in combatants or padded([], 9)
    front:
      column:
        - with: {who: own or blank_pc}
          rotate: 180
          height: "{{ piece.height / 2 / piece.zoom }}pt"
          column:
            - fill: "{{ who.color }} tint"
              under: "{{ who.color }}"
              line: 1.2
              pad: [2.25, 2.5, 1]
              column:
                - {use: name, with: {name: who.label, caption: none}}
            - pad: [1.25, 2.5, 0]
              gap: 1
              align: center
              row:
                - for: stat in who.main
                  grow: 1
                  column:
                    - {text: "{{ stat.label }}", style: label}
                    - {text: "{{ stat.value }}", style: figure blank, size: 20, height: 25pt, valign: middle, stroke: "{{ 'rule' if stat.value is none else 'none' }}"}
                - grow: 1
                  column:
                    - {text: "{{ words('Init', who.order) }}", style: label}
                    - {box: , style: blank, height: 25pt}
            - pad: [1, 2.5, 2]
              grow: 1
              valign: middle
              align: center
              size: 8
              text:
                - for: "stat in who.stats|rejectattr('main')|rejectattr('group')|rejectattr('value', 'none')|rejectattr('label', 'eq', 'Init')"
                  each:
                    - {text: "{{ '' if loop.first else ' · ' }}{{ stat.label }}\_", color: muted}
                    - {text: "{{ stat.value }}", style: strong}
                - for: "action in (who.actions|selectattr('harm')|list)[:2 if piece.zoom > 0.75 else 1]"
                  if: action.name|length < 25
                  size: 9.5
                  text:
                    - text: "\n{{ words(action.name, action.roll or words('DC', action.dc, action.save|capitalize if action.save) if action.roll or action.dc is not none) }} for "
                    - {text: "{{ action.harm }}", style: strong, color: red}
                    - {if: action.roll and action.dc is not none, text: ", then {{ words('DC', action.dc, action.save|capitalize if action.save) }}", size: 8}
        - {fold: , color: muted}
        - with: {who: "public.combatants[loop.index - 1] if own else blank_pc"}
          height: "{{ piece.height / 2 / piece.zoom }}pt"
          column:
            - {use: marked-face, with: {large: 28, corner: "'bottom right'"}, grow: 1}
            - {box: , height: 2.5pt, fill: gold}
            - {if: not who.shown, pad: [8, 3, 2.5], column: [{box: , under: rule}]}
            - {if: who.shown, text: "{{ who.shown }}", style: display, size: 22, align: center, valign: middle, height: 44pt, pad: [0.5, 2, 1.25], lines: "{{ 1 if who.shown|length <= 24 else 2 }}"}
