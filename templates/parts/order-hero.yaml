# The turn order card of the PC `who`: what sets its place, a box for its HP, and its first pool along the edge.
version: 2
with:
  statuses_held: clamp((piece.across - (100 if piece.wide else 8)) // 76 - 1, 0, 2)|int
  pool: who.pools|first|default(none)
  dex: who.stats|selectattr('id', 'eq', 'dex')|first|default(none)
  no_ap_given: who.stats|selectattr('id', 'eq', 'ap')|selectattr('value', 'none')|first|default(none)
column:
  - grow: 1
    pad: [1, 1, 0.5]
    gap: 1
    column:
      - gap: 1
        grow: 1
        row:
          - {use: picture-window, width: "{{ clamp(piece.across - 76 * statuses_held - 164, 26, 112) if piece.wide else 76 }}pt"}
          - grow: 1
            gap: 0.5
            column:
              # A low card starts below the nameplate's largest size, so that short and long names look alike.
              - grow: 1
                valign: middle
                first:
                  - {if: piece.wide and who.shown, text: "{{ who.shown }}", style: display, size: head, lines: 1}
                  - {use: nameplate, align: left}
              - if: who.track
                gap: 0.75
                valign: middle
                row:
                  - {text: "{{ who.track.label }}", style: label, color: reverse}
                  - {text: "{{ first(who.track.left, who.track.value) }}", style: blank name, color: ink, grow: 1, valign: middle, pad: [0, 0.75]}
              - text:
                  - if: who.order
                    each: [{text: "Init\_", style: label, color: reverse, spacing: 0}, {text: "{{ who.order }}\_\_ ", style: name}]
                  - if: dex and dex.value is not none
                    each: [{text: "{{ dex.label }}\_", style: label, color: reverse, spacing: 0}, {text: "{{ dex.value }}", style: name}]
          - {if: piece.wide, use: order-spots, width: auto, valign: middle}
      - {if: not piece.wide, use: order-spots}
  - {if: pool, use: edge-track, with: {label: pool.label, total: pool.value}}
  - {if: no_ap_given and not pool, use: edge-track, with: {label: no_ap_given.label, total: "min(9, piece.across // 34.5 - 1)|int"}}
