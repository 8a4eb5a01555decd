# The traits of `who` that cost nothing, its details, and what it carries.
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
      - if: who.carries
        each: [{text: "Carries\_", style: strong, color: muted}, {text: "{{ who.carries|join(', ') }}"}]
