# The party's figures, a row for each character; with no party, rows to write in.
version: 2
grow: 1
table:
  - repeat: true
    pad: [0.25, 0.5]
    valign: bottom
    row:
      - {text: Character, font: heading, color: muted}
      - for: stat in blank_pc.stats
        font: heading
        color: muted
        leading: 1
        column:
          - {text: "{{ stat.group if loop.first or blank_pc.stats[loop.index - 2].group != stat.group }}", color: accent}
          - {text: "{{ stat.label }}", align: center, over: "{{ 'accent' if stat.group else 'none' }}", line: 0.4, pad: [0.25, 0.5, 0]}
  - for: who in party or padded([], 5)
    with: {who: who or blank_pc}
    each:
      - grow: 1
        keep: true
        over: rule
        line: 0.4
        pad: [0.2, 0.5]
        valign: middle
        row:
          - grow: 4
            gap: 1.25
            valign: middle
            pad: [0, 1, 0, 0]
            row:
              - {if: who.name, use: cameo, with: {side: 17}}
              - {if: not who.name, box: , style: blank, grow: 1}
              - if: who.name
                grow: 1
                text:
                  - {text: "{{ who.name }}", style: name}
                  - {text: " ×{{ who.count if who.count > 1 }}", style: name}
                  - {text: "  {{ who.player }}", color: muted}
          - for: stat in who.stats
            grow: 1
            pad: [0, 0.5]
            column:
              - {text: "{{ stat.value }}", style: figure, size: "{{ 'large' if stat.main else 'lead' }}", font: "{{ 'heading' if stat.main else 'body' }}"}
              - {if: stat.value is none, box: , style: blank}
      # A new feature would move every block of the screen, and the DM's page for each fight has them all.
      - if: (who.details or who.traits or who.notes) and not who.in_pencil
        use: about
        size: body
        pad: [0, 0.5, 0.5, 6]
