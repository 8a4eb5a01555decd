# The whole card of the hero `who`, with its own words in `large` type, their `names` larger, and the game's in `small`.
# `run_in` sets the game's words as paragraphs, to spare a second card. With `two_cards` they all stand on the second.
version: 2
pad: 2
gap: "{{ 1.75 if roomy else 1.1 }}"
leading: 1.1
size: "{{ large }}"
with:
  to_fill_in: who.is_bare and not who.sections
  has_features: who.passives or who.details or who.asides or who.carries
  by_phase: who.sections|selectattr('phase')|list
  run_in: run_in|default(false)
  two_cards: two_cards|default(false)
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
  # After the bands of phases, features would seem to belong to the last phase.
  - {if: has_features and by_phase, use: hero-features}
  - {for: section in who.sections, if: section.deeds or section.spells or not two_cards, use: hero-section}
  - {if: has_features and not by_phase, use: hero-features}
  - grow: 1
    column:
      - {if: to_fill_in, text: Your attacks and features, style: section}
      - {ruled: 6.5mm, lines: "{{ 4 if to_fill_in else spare_lines }}", color: rule, grow: 1}
  # The game's own words stay together, so that a second card is a card of reference.
  - keep: true
    gap: 1
    size: "{{ small }}"
    column:
      - for: section in who.sections
        if: two_cards and section.choices
        with: {phase: section.phase}
        each: [{use: hero-phase}, {use: hero-choices, with: {choices: section.choices, ink: phase.color}}]
      - {if: who.choices, text: "{{ who.choices_title or 'What you can do' }}", style: section, repeat: false, sticky: true}
      - {if: who.choices, use: hero-choices, with: {choices: who.choices, ink: "'accent'"}}
      - {if: who.rules and not run_in, style: panel, pad: [1, 1.5], gap: 0.4, column: [{for: item in who.rules, use: line}]}
      - {if: who.rules and run_in, use: hero-rules}
  - {continued: true, text: Notes, style: label}
  - {continued: true, ruled: 6.5mm, color: rule, grow: 20}
  - {text: "{{ words(system.name, system.rulings, who.credit, between=' · ') }}", style: footer, leading: 1, repeat: true}
