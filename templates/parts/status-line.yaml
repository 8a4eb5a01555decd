# A status, `thing`, with its effect.
version: 2
gap: 1.25
keep: true
row:
  - use: medal
  - grow: 1
    valign: middle
    text:
      - {text: "{{ thing.name }}{{ ' #' if thing.stacks else '' }}. ", style: strong}
      - prose: "{{ thing.text }}"
      - {text: " ({{ words(thing.timing, thing.marker, between=', ') }})", color: muted}
