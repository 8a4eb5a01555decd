# The name that players know `who` by, as large as its room allows; a blank if it has none.
align: center
valign: middle
first:
  - {if: not who.shown, box: , style: blank}
  - {text: "{{ who.known_as }}", style: display, lines: 1}
  - {text: "{{ who.known_as }}", style: display, size: head, lines: 2}
  - {text: "{{ who.known_as }}", style: name, leading: 1}
  - {text: "{{ who.known_as }}", style: name, size: body, leading: 1}
  - {text: "{{ who.known_as }}", style: name, size: fine, leading: 1}
  - {text: "{{ who.brief }}", style: name, leading: 1}
  - {text: "{{ who.brief }}", style: name, size: fine, leading: 1}
  - box:
