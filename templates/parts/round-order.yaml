# The `steps` of the round, one under another.
gap: 1.75
column:
  - {for: phase in steps, with: {roomy: steps|length <= 3}, use: phase-banner}
