# The whole card of the hero `who`, with its own words in `large` type, their `names` larger, and the game's in `small`.
version: 2
pad: 2
gap: "{{ 1.75 if roomy else 1.1 }}"
leading: 1.1
size: "{{ large }}"
with: {to_fill_in: who.is_bare and not who.sections}
column:
  - continued: true
    gap: 1.5
    valign: middle
    row:
      - {use: cameo, with: {side: 26}}
      - {text: "{{ who.shown }}", style: display, size: large, color: "{{ who.color }}", grow: 1}
      - {text: continued, style: label}
  - use: hero-head
  - use: hero-marks
  - {for: section in who.sections, use: hero-section}
  - if: who.passives or who.details or who.asides
    gap: 0.5
    column:
      # Under a phase's band they would seem to belong to that phase.
      - {if: "who.sections and who.sections[-1].phase", text: Features, style: section, repeat: false, sticky: true}
      - use: hero-features
  - grow: 1
    column:
      - {if: to_fill_in, text: Your attacks and features, style: section}
      - {ruled: 6.5mm, lines: "{{ 4 if to_fill_in else spare_lines }}", color: rule, grow: 1}
  # The game's own words stay together, so that a second card is a card of reference.
  - keep: true
    gap: 1
    size: "{{ small }}"
    column:
      - {if: who.choices, text: "{{ who.choices_title or 'What you can do' }}", style: section, repeat: false, sticky: true}
      - {if: who.choices, use: hero-choices, with: {choices: who.choices, ink: "'accent'"}}
      - {if: who.rules, style: panel, pad: [1, 1.5], gap: 0.4, column: [{for: item in who.rules, use: line}]}
  - {continued: true, ruled: 6.5mm, color: rule, grow: 20}
  - {text: "{{ words(system.name, system.rulings, who.credit, between=' · ') }}", style: footer, leading: 1, repeat: true}
