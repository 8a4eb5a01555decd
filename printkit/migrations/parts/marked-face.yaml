# The face of `who`, with its number in a `corner`.
version: 2
stack:
  - use: face
  - {if: who.number, pad: 0.5, width: auto, at: "{{ corner }}", column: [use: number-seal]}
