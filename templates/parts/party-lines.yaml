# A line for each PC, with the figures that some PC has; lines to write in if there is no party.
version: 2
with: {has_dc: "run_sheet.party_columns|selectattr('id', 'eq', 'dc')|list"}
gap: 0.5
column:
  - if: party and run_sheet.party_columns|length <= 3
    across: "{{ ceil(party|length / ceil(party|length / max(1, piece.width // 105))) }}"
    gap: 1
    grid:
      - for: who in run_sheet.party
        stroke: rule
        line: 0.5
        radius: corner
        pad: [0.5, 1, 0.5, 0.5]
        gap: 1
        valign: middle
        row:
          - {use: cameo, with: {side: 18}}
          - grow: 1
            column:
              - {text: "{{ who.heading }}", style: name, leading: 1, lines: 1}
              - {text: "{{ who.caption }}", style: fine}
              - text:
                  - for: stat in who.stats
                    if: stat.main or stat.value is not none
                    each:
                      - {text: "{{ stat.label }}\_", style: label, spacing: 0}
                      - {text: "{{ first(stat.value, '____') }}\_ ", style: name, leading: 1, color: "{{ 'rule' if stat.value is none else 'ink' }}"}
  - if: not party or run_sheet.party_columns|length > 3
    table:
      - repeat: true
        under: accent
        line: 0.6
        pad: [0, 0, 0.25]
        valign: bottom
        row:
          - {use: small-head, with: {heading: "'Party'"}, under: none, pad: 0, width: "{{ 0.26 * piece.width }}pt"}
          - for: stat in run_sheet.party_columns
            with: {starts: "stat.group and (loop.first or run_sheet.party_columns[loop.index - 2].group != stat.group)"}
            grow: 1
            text: "{{ words(stat.group if starts, stat.label, between='\n') }}"
            style: label
            spacing: 0
            align: center
            pad: [0, 0.6]
            color: "{{ 'purple' if stat.group else 'muted' }}"
      - for: who in run_sheet.party or padded([], 5)
        under: rule
        line: 0.4
        valign: middle
        pad: [0.05, 0]
        row:
          - if: who
            width: "{{ 0.26 * piece.width }}pt"
            gap: 1
            valign: middle
            row:
              - {use: cameo, with: {side: 11.5}}
              - {grow: 1, text: [{text: "{{ who.heading }} ", style: name, leading: 1}, {text: "{{ who.caption }}", style: fine}]}
          - {if: not who, box: , height: 6.2mm}
          - for: column in run_sheet.party_columns
            with: {value: "who.stats|selectattr('id', 'eq', column.id)|map(attribute='value')|first|default(none) if who"}
            pad: [0, 0.4]
            column:
              - {text: "{{ value }}", style: figure, size: "{{ 'lead' if column.main else 'body' }}", leading: 1}
              - {if: who and column.main and value is none, box: , style: blank}
  - if: versus and npcs and not has_dc
    text:
      - {text: Foes save against, style: label, color: purple}
      - for: hero in versus
        each: [{text: "\_\_ {{ hero.label }}\_"}, {text: "{{ hero.value }}", style: strong, color: purple}]
