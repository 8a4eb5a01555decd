# What `who` can do in one `section` of a hero card: a phase, or the whole round.
version: 2
gap: 0.6
with: {phase: section.phase}
column:
  - {if: not phase, text: Your attacks and actions, style: section}
  - if: phase
    repeat: true
    fill: "{{ phase.color }} tint"
    under: "{{ phase.color }}"
    line: 1.2
    gap: 1
    pad: [0.4, 0.75, 0.6]
    valign: middle
    row:
      - {icon: "{{ phase.icon }}", size: large, color: "{{ phase.color }}"}
      - {text: "{{ words(phase.number if phase.track and round.numbered, phase.name, between='\_\_') }}", style: name, color: "{{ phase.color }} deep"}
      - {prose: "{{ phase.text }}", size: "{{ tight }}", grow: 1, leading: 1, pad: [0.25, 0, 0.25, 0.5]}
  - {for: deed in section.deeds, use: hero-deed}
  - if: section.spells
    text: [{text: "Spells\_ ", style: strong, color: purple}, {text: "{{ section.spells|join(', ') }}"}]
  - {if: section.choices, use: hero-choices, with: {choices: section.choices, ink: phase.color}}
  - {if: who.is_bare and phase and phase.track, box: , height: 5.5mm, under: rule, line: 0.4}
