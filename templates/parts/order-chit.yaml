# The chit for one `roll` of `who`. A PC's picture is round, an ally's has a pale ground, and an enemy's fills its window.
version: 2
with:
  # Its tab tells a further roll from the first, or else what a PC adds to the die.
  tab: "who.roll ~ first({2: 'nd', 3: 'rd'}[who.roll], 'th') if who.roll > 1 else who.order if round.reroll"
stack:
  - pad: [0.75, 0.75, 2.4mm]
    gap: 0.25
    column:
      - grow: 1
        first:
          - for: side in [33, 29, 25, 21]
            align: center
            valign: middle
            column:
              - {if: who.pc, align: "{{ 'right' if tab else 'center' }}", column: [{use: cameo}]}
              - {if: not who.pc and who.portrait, portrait: "{{ who.portrait }}", height: "{{ side }}pt", radius: corner, stroke: "{{ who.color }}"}
              - if: not who.pc and not who.portrait
                emblem: "{{ who.icon }}"
                style: window
                height: "{{ side }}pt"
                pad: "{{ [0.4, 3.5, 0.4, 0.4] if who.number else [0.4, 0.4, 0.4, 3.5] if tab else 0.4 }}"
                fill: "{{ who.color ~ ' tint' if who.ally else who.color }}"
                color: "{{ who.color if who.ally else 'reverse ' ~ who.color }}"
                stroke: "{{ who.color }}"
      - pad: [0, 0.7]
        align: center
        leading: 0.95
        first:
          - {text: "{{ who.known_as }}", style: name, size: body, leading: 0.95, lines: 1}
          - {text: "{{ who.known_as }}", style: name, size: fine, leading: 0.95, lines: 2, narrow: true}
          - {text: "{{ who.brief }}", style: name, size: fine, leading: 0.95, lines: 2}
          - {for: "letters in range(11, 3, -1)", text: "{{ who.known_as[:letters]|trim }}.", style: name, size: fine, leading: 0.95, lines: 1}
          - {text: "{{ who.mark }}", style: name, size: body, leading: 0.95, lines: 1}
  - if: who.number
    at: top right
    pad: [1, 1, 0, 0]
    width: auto
    column: [{use: number-seal, size: lead, height: 15pt, width: "{{ 15 if who.number < 100 else 24 }}pt"}]
  - if: tab
    at: "{{ 'top right' if who.number else 'top left' }}"
    pad: "{{ [5, 1.1, 0, 0] if who.number else [1.1, 0, 0, 1.1] }}"
    width: auto
    column:
      - {text: "{{ tab }}", style: name seal, size: "{{ 'fine' if who.roll > 1 else 'body' }}", lines: 1, leading: 1, width: 17pt, height: 11pt, radius: 2pt, line: 0.6}
