# A status, `thing`, with its effect, or a blank to write that in.
version: 2
gap: 1.25
keep: true
row:
  - use: medal
  - if: not thing.text
    grow: 1
    gap: 0.5
    column:
      - {text: "{{ thing.name }}{{ ' #' if thing.stacks else '' }}.", style: strong}
      - {box: , style: blank}
  - if: thing.text
    grow: 1
    valign: middle
    text:
      - {text: "{{ thing.name }}{{ ' #' if thing.stacks else '' }}. ", style: strong}
      - prose: "{{ thing.text|replace(' ft', '\_ft') }}"
      - {text: " ({{ words(thing.timing, thing.marker, between=', ') }})", color: muted}
