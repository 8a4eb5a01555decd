# The bar at the head of a block: its `icon` on `color`, its `title`, and any `die` to roll.
version: 2
repeat: true
fill: "{{ color }}"
color: "reverse {{ color }}"
pad: [0.5, 1.25]
gap: 1.25
valign: middle
row:
  - {icon: "{{ icon }}", size: large}
  - {text: "{{ title }}", style: name, caps: true, spacing: 0.04, grow: 1}
  - {text: "{{ die }}", style: name}
