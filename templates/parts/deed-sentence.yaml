# An action or a hazard, `deed`, as running text in which each figure says what it is.
version: 2
keep: true
gap: 0.25
column:
  - gap: 0.5
    row:
      - grow: 1
        text:
          - {text: "{{ deed.name }}: ", style: strong}
          - {if: deed.routine, text: "{{ deed.routine }}. "}
          - {if: deed.roll, text: "{{ deed.roll }}\_to\_hit{{ ',' if deed.harm is not none else '.' }} "}
          - if: deed.save_to_make
            each:
              - {text: "{{ deed.save_to_make|replace(' ', '\_') }}", style: strong, color: purple}
              - {text: "{{ ',' if deed.harm is not none else '.' }} "}
          - if: deed.harm is not none
            each:
              - {text: "{{ deed.harm }}\_", style: strong, color: red}
              - {text: "{{ words('damage', '(' ~ deed.dice ~ ')' if deed.dice) }}. "}
          - {if: deed.harm is none and deed.dice, text: "{{ deed.dice }}. "}
          - {for: "note in deed.limits + deed.remarks|map(attribute='text')|list", text: "{{ note }}. "}
          - {prose: "{{ deed.words }}"}
      - {boxes: "{{ deed.beside }}", size: lead, color: muted, valign: top}
  - {boxes: "{{ deed.below }}", size: lead, color: muted}
