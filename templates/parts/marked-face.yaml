# The face of `who`, with its badge, `large` points high, in a `corner`.
stack:
  - use: face
  - if: who.mark
    pad: "{{ large / 15 }}"
    width: auto
    at: "{{ corner }}"
    column:
      - {use: badge, width: "{{ max(large, 8 + 10 * who.mark|length) }}pt", height: "{{ large }}pt", size: "{{ 0.63 * large }}", stroke: white, line: 1.5}
