# The band that heads one `phase` of a hero card.
version: 2
fill: "{{ phase.color }} tint"
under: "{{ phase.color }}"
line: 1.2
gap: 1
pad: [0.4, 0.75, 0.6]
valign: middle
row:
  - {icon: "{{ phase.icon }}", size: large, color: "{{ phase.color }}"}
  - {text: "{{ words(phase.number if phase.track and round.numbered, phase.name, between='\_\_') }}", style: name, color: "{{ phase.color }} deep"}
  - {if: not run_in|default(false), prose: "{{ phase.text }}", size: "{{ tight }}", grow: 1, leading: 1, pad: [0.25, 0, 0.25, 0.5]}
