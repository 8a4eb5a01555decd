# The `steps` of the round, in the largest type that their room allows.
version: 2
first:
  - for: "sizes in [['display', 'head'], ['display', 'large'], ['display', 'lead'], ['head', 'large'], ['head', 'lead'], ['large', 'body'], ['lead', 'body'], ['lead', none]]"
    gap: 1
    column:
      - for: phase in steps
        grow: 1
        gap: 1.75
        valign: middle
        row:
          - {use: medal, with: {thing: phase}, width: 24pt, height: 24pt, pad: 0.8}
          - grow: 1
            column:
              - {text: "{{ words(phase.number if round.numbered, phase.name, between='  ') }}", style: display, size: "{{ sizes[0] }}", color: "{{ phase.color }}", lines: 1}
              - {if: "sizes[1]", prose: "{{ phase.text }}", size: "{{ sizes[1] }}", leading: 1.12}
