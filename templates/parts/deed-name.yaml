# The name of `deed`, with what it costs and how soon it comes back.
version: 2
pad: "{{ [0, 0, 0, 2 if deed.is_cast else 0] }}"
text:
  - {text: "{{ deed.heading }}", font: "{{ 'bold_italic' if deed.is_spell else 'bold' }}"}
  - {for: limit in deed.limits, text: " {{ '' if loop.first else '· ' }}{{ limit }}", color: oxblood}
