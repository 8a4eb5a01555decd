# The picture of `who`, with its main figures on seals beside it.
version: 2
stack:
  - {if: who.portrait, image: "{{ who.portrait }}", radius: 0.5}
  - {if: not who.portrait, emblem: "{{ who.icon }}", style: window, fill: "{{ who.color }}", color: "reverse {{ who.color }}", pad: 1.25}
  - pad: 1.5
    with: {side: 36 if piece.width > 160 else 28}
    valign: bottom
    row:
      - for: stat in who.main
        each:
          - {if: loop.index == 2, box: , grow: 1}
          - style: seal
            width: "{{ side }}pt"
            height: "{{ side }}pt"
            column:
              - {text: "{{ stat.value }}", style: figure, leading: 0.9, lines: 1, height: 15pt}
              - {text: "{{ stat.label }}", style: label, spacing: 0, leading: 0.9}
