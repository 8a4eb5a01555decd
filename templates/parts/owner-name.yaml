# The picture and the name of `who`, at the head of its rows.
version: 2
gap: 0.75
pad: [0.2, 0.5, 0.2, 0]
valign: middle
row:
  - {use: cameo, with: {side: 11.5}}
  - {text: "{{ who.name }}", style: name, size: body, leading: 1, grow: 1}
