# The head of the order track: its title, what to roll, and the rule for ties.
version: 2
column:
  - {use: masthead, with: {kicker: system.name, heading: "order_track.title or aid.title"}}
  - pad: [1, 2, 0.75]
    gap: 3
    valign: middle
    row:
      - {prose: "{{ first(order_track.text, round.reroll) }}", grow: 3, leading: 1.15}
      - {prose: "{{ order_track.ties }}", grow: 2, leading: 1.15}
