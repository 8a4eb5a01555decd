# A name with its main figures, for `who`; blanks where they are not known.
version: 2
gap: 0.75
valign: middle
keep: true
row:
  - {if: who.name, use: cameo, with: {side: 17}}
  - grow: 1
    height: 6.2mm
    valign: middle
    under: "{{ 'none' if who.name else 'rule' }}"
    first:
      - {for: "size in ['lead', 'body', 'fine']", text: "{{ who.name }}", style: name, size: "{{ size }}", leading: 1}
      - {text: "{{ who.brief }}", style: name, size: fine, leading: 1}
      - box:
  - {for: stat in who.main, text: "{{ stat.value }}", style: figure blank, size: large, leading: 1, width: 26pt, valign: middle}
