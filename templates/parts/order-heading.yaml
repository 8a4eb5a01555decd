# The head of the order track: its title, what to roll, and the rule for ties.
version: 2
column:
  - {use: masthead, with: {kicker: system.name, heading: "order_track.title or aid.title"}}
  - pad: [1, 2, 0.75]
    leading: 1.15
    text:
      - {prose: "{{ first(order_track.text, round.reroll) }}"}
      - {if: order_track.ties, each: [{text: " "}, {prose: "{{ order_track.ties }}"}]}
