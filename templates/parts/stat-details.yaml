# Labelled `details` of a creature, as one paragraph.
version: 2
text:
  - for: detail in details
    each:
      - {text: "{{ detail.label|replace(' ', '\_') }}\_", style: strong, color: muted}
      - {text: "{{ detail.value|replace(' ft', '\_ft') if detail.value is not none }}\_\_ "}
