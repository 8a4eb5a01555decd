# A spot for each thing that `who` has to spend in a round.
version: 2
gap: 0.5
column:
  - {text: Cover when spent, style: label, color: accent}
  - for: spends in chunks(who.spends, max(1, floor((piece.width - 14) / 50)))
    gap: 0.5
    row:
      - for: spend in spends
        with: {ink: spend.color or 'accent'}
        width: 48pt
        height: 48pt
        fill: "{{ ink }} tint"
        stroke: "{{ ink }}"
        line: 0.8
        radius: corner
        pad: [1.25, 0.6, 0.4]
        gap: 0.25
        align: center
        valign: "{{ 'top' if spend.icon else 'middle' }}"
        column:
          - {if: spend.icon, icon: "{{ spend.icon }}", size: head, color: "{{ ink }}"}
          - {text: "{{ spend.name }}", style: name, size: "{{ tight }}", leading: 0.95}
          - {text: "{{ spend.text }}", size: "{{ tight }}", leading: 0.95}
  - {prose: "{{ who.refresh }}", size: "{{ tight }}", color: muted, leading: 1}
