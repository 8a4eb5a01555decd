# The picture and the name of `who`, over its caption, and over its details if they are few.
version: 2
gap: 1
valign: middle
row:
  - {use: cameo, with: {side: 22}}
  - grow: 1
    leading: 1.05
    column:
      - first:
          - {text: "{{ who.heading }}", style: name, lines: 1}
          - {text: "{{ who.heading }}", style: name, size: body}
      - {text: "{{ who.caption }}", color: oxblood}
      - {if: not who.has_facts, use: creature-facts}
