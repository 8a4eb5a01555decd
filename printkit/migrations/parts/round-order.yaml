# The `steps` of the round, one under another.
version: 2
gap: 1.75
column:
  - {for: phase in steps, with: {scale: 1 if steps|length <= 3 else 0.75}, use: phase-banner}
