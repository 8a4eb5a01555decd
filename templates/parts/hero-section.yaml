# What `who` can do in one `section` of a hero card: a phase, or the whole round.
version: 2
gap: 0.6
with: {phase: section.phase}
column:
  - {if: not phase, text: Your attacks and actions, style: section}
  - {if: phase, use: hero-phase, repeat: true}
  - {for: deed in section.deeds, use: hero-deed}
  - if: section.spells
    text: [{text: "Spells\_ ", style: strong, color: purple}, {text: "{{ section.spells|join(', ') }}"}]
  - {if: section.choices and not two_cards|default(false), use: hero-choices, with: {choices: section.choices, ink: phase.color}}
  - {if: who.is_bare and phase and phase.track, box: , height: 5.5mm, under: rule, line: 0.4}
