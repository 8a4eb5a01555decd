# What a player can do, two abreast where there are many.
version: 2
with: {many: round.choices|length > 6}
column:
  - {use: screen-heading, with: {icon: "'gesture-tap'", title: "'Your choices'", color: "'accent'", die: none}}
  - with: {across: "2 if many or not piece.wide and round.choices|length % 2 == 0 else 1"}
    across: "{{ across }}"
    grow: 1
    grid:
      - for: choice in round.choices
        under: rule
        line: 0.4
        pad: "{{ [0.75, 1.25, 0.25] if across > 1 else [0.5, 1.25] }}"
        gap: 1.25
        valign: "{{ 'top' if across > 1 else 'middle' }}"
        row:
          - {icon: "{{ choice.icon }}", size: "{{ 'head' }}", color: accent}
          - grow: 1
            column:
              - {text: "{{ choice.name }}", style: name, size: "{{ 'lead' if many or piece.height < 400 else 'large' }}"}
              - {prose: "{{ choice.text|replace(' ft', '\_ft') if choice.text }}", leading: 1.1}
