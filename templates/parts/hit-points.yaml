# Where the damage to each copy of `who` is marked: `hp`, with `across` copies to a line.
version: 2
gap: 1
row:
  - {text: "{{ hp.label }}", style: label, spacing: 0, color: red, pad: [1.2, 0, 0], width: auto}
  - grow: 1
    across: "{{ across }}"
    gap: 0.6
    grid:
      - for: number in hp.numbers
        gap: 0.75
        valign: middle
        row:
          - if: hp.boxes
            each:
              - {text: "{{ '#' ~ number if number }}", style: name, size: body}
              - {boxes: "{{ hp.boxes }}", mark: "{{ hp.marked }}", size: large, color: muted, grow: 1}
          - if: not hp.boxes
            style: blank
            stroke: muted
            line: 0.5
            height: "{{ 6.4 * max(hp.lines, 2 if hp.lines > 1 and not wide else 1) }}mm"
            grow: 1
            pad: 0.4pt
            gap: 0.6
            row:
              - {if: number, text: "#{{ number }}", style: name, size: body, fill: "{{ who.color }} tint", radius: 0.4, valign: middle, pad: [0, 0.5]}
              - {if: hp.whole, text: "{{ hp.start }}", style: name, color: red, valign: middle, pad: "{{ [0, 0, 0, 0 if number else 0.75] }}"}
              - {if: hp.whole, text: "of {{ hp.whole }}", color: muted, valign: middle}
              - {if: not hp.whole, text: "{{ hp.start }}", color: muted, valign: middle, pad: "{{ [0, 0, 0, 0 if number else 0.75] }}"}
          - for: tally in hp.tallies
            each:
              - {text: "{{ tally.label }}", style: label, spacing: 0, leading: 1, align: right}
              - {boxes: "{{ tally.value }}", size: large, color: muted}
              - {if: tally.value is none, box: , style: blank, width: 34pt}
