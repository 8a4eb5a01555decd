# The DM's notes on `who`, its details and its traits, as one paragraph.
version: 2
text:
  - {if: who.notes, prose: "{{ who.notes }}\_ ", color: oxblood}
  - for: detail in who.details
    each:
      - {text: "{{ detail.label }}\_", style: strong, color: muted}
      - {text: "{{ detail.value|replace(' ft', '\_ft') if detail.value is not none }}\_\_ "}
  - for: trait in who.passives
    each: [{text: "{{ trait.name }}. ", style: strong}, {prose: "{{ trait.text }}\_ "}]
  - if: who.feature_names
    each: [{text: "Features\_", style: strong}, {text: "{{ who.feature_names }}\_\_ "}]
  - if: who.spell_names
    each: [{text: "Spells\_", style: strong}, {text: "{{ who.spell_names }}\_\_ "}]
