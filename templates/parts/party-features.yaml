# All that the PCs have beside their figures, for a fight with no party sheet.
version: 2
column:
  - if: round.by_turns and run_sheet.party_in_full|selectattr('lines')|list
    use: deed-heads
    with: {heading: "'The party’s features'", ink: "'accent'", heads: columns, indent: 84 if wide else 0}
  - {if: not (round.by_turns and run_sheet.party_in_full|selectattr('lines')|list), use: small-head, with: {heading: "'The party’s features'"}}
  - for: who in run_sheet.party_in_full
    use: owners-rows
    with: {rows: who.rows, facts: true}
