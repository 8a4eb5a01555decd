# The traits of `who` that cost nothing, and its details.
version: 2
gap: 0.5
column:
  - for: trait in who.passives
    text: [{text: "{{ trait.name }}\_ ", style: name, size: "{{ names }}"}, {prose: "{{ trait.text }}"}]
  - text:
      - for: detail in who.details + who.asides
        each:
          - {text: "{{ detail.label|replace(' ', '\_') }}\_", style: strong, color: muted}
          - {text: "{{ detail.value or '' }}\_\_ "}
