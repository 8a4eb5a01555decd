# The details, traits and notes of `who`, run together.
version: 2
size: body
text:
  - for: detail in who.details
    each:
      - {text: "{{ detail.label }} ", style: strong, color: muted}
      - {text: "{{ detail.value }}\_\_ ", color: muted}
  - {if: who.details|length > 1 and (who.traits or who.notes), text: "\n"}
  - for: trait in who.traits
    each:
      - {text: "{{ trait.name }}. ", style: strong}
      - {if: not (trait.for_player and who.pc), prose: "{{ trait.text }} "}
  - {prose: "{{ who.notes }}", color: oxblood}
