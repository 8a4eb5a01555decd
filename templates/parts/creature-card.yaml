# The card of `who`, a form, a companion or a summoned creature, in `large` type.
version: 2
pad: 2
gap: 0.8
leading: 1.08
size: "{{ large }}"
column:
  - {continued: true, text: [{text: "{{ who.shown }}\_ ", style: name, color: "{{ who.color }} deep"}, {text: continued, style: label}]}
  - gap: 1.25
    valign: middle
    row:
      - {use: picture-window, width: 42pt, height: 42pt}
      - grow: 1
        column:
          - height: 21pt
            valign: middle
            first:
              - {for: "size in ['head', 'large', easy]", text: "{{ who.shown }}", style: display, size: "{{ size }}", leading: 1, color: "{{ who.color }} deep"}
              - {text: "{{ who.brief }}", style: display, size: "{{ easy }}", lines: 1}
          - {text: "{{ who.caption }}", style: label, spacing: 0.02}
      - {for: stat in who.seals, use: hero-seal, with: {side: 37}}
  - {for: stats in who.stat_rows, use: hero-stats}
  - for: line in who.tracks
    gap: 0.5
    valign: middle
    row:
      - {text: "{{ line.label }}", style: label, spacing: 0, leading: 1, color: red, width: 38pt}
      - {text: "{{ line.value }}", style: figure blank, size: large, leading: 1, lines: 1, valign: middle, stroke: red, line: 1, grow: 1}
      - {for: box in range(9), box: , style: blank, grow: 1}
  - {use: hero-pools}
  - {for: section in who.sections, each: [{for: deed in section.deeds, use: hero-deed}]}
  - {if: who.passives or who.details or who.asides, use: hero-features, with: {names: large}}
  - {ruled: 6.5mm, lines: 0, color: rule, grow: 1}
  - {if: who.rules, use: hero-rules, size: "{{ easy if large == 'lead' else tight }}"}
  - {text: "{{ words(system.name, who.credit, between=' · ') }}", style: footer, leading: 1, repeat: true}
