# Spots for the Acted token and for `statuses_held` statuses. Each takes a 1 in token, or a die.
version: 2
gap: 0.5
align: right
row:
  - for: spot in range(statuses_held)
    style: spot
    width: 74pt
    height: 74pt
    radius: corner
    gap: 0.5
    column: [{icon: "dice-5-outline", size: display, color: rule}, {text: Status, style: label}]
  - style: spot
    width: 74pt
    height: 74pt
    radius: round
    gap: 0.5
    column: [{icon: "game:check-mark", size: display, color: rule}, {text: Acted, style: label}]
