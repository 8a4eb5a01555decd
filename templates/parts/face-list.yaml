# One `section` of the fold-out's face, in the largest type that its room allows; failing that, its names alone.
# Steps go without their names where the wheel or the track beside them has those.
version: 2
with:
  named: "section.kind != 'steps' or aid.panels > 1"
  across: "2 if section.lines|length > 6 and aid.panels > 1 else 1"
first:
  - for: "sizes in [['display', 'head', 84], ['display', 'head', 56], ['display', 'head', 30], ['head', 'large', 28], ['large', 'lead', 22], ['lead', 9, 16], ['large', none, 20], ['lead', none, 13], [9, none, 11], ['fine', none, 9]]"
    if: sizes[2] <= 30 or aid.panels > 1
    across: "{{ across if sizes[1] or section.lines|length < 7 else 2 }}"
    gap: 0.75
    grid:
      - for: thing in section.lines
        with: {color: "thing.color if section.kind in ['steps', 'statuses'] else 'accent'", side: "sizes[2] ~ 'pt'"}
        gap: "{{ sizes[2] / 14 }}"
        valign: middle
        row:
          - {emblem: "{{ thing.icon }}", color: "{{ color }}", width: "{{ side }}", height: "{{ side }}"}
          - grow: 1
            column:
              - {if: "named or not sizes[1] or not thing.text", text: "{{ thing.name }}", style: name, size: "{{ sizes[0] }}", color: "{{ 'ink' if section.kind == 'statuses' else color }}", leading: 1}
              - {if: "sizes[1]", prose: "{{ thing.text }}", size: "{{ sizes[1] }}", leading: 1.1}
