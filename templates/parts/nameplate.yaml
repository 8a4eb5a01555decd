# The name that players know `who` by, with its number if `numbered`, as large as its room allows; a blank if it has none.
version: 2
with: {title: who.shown if numbered|default(false) else who.known_as}
align: center
valign: middle
first:
  - {if: not who.shown, box: , style: blank}
  - {text: "{{ title }}", style: display, lines: 1}
  - {text: "{{ title }}", style: display, size: head, lines: 2}
  - {text: "{{ title }}", style: name, size: large, leading: 1, lines: 1}
  - {text: "{{ title }}", style: name, leading: 1}
  - {text: "{{ title }}", style: name, size: body, leading: 1}
  - {text: "{{ title }}", style: name, size: fine, leading: 1, narrow: true}
  - {text: "{{ who.brief }}", style: name, leading: 1}
  - {text: "{{ who.brief }}", style: name, size: fine, leading: 1, narrow: true}
  - box:
