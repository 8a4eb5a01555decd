version: 2
title: Area templates
about: True-size cones, spheres, cubes and lines on a 1 in grid, for the areas in this file.
audience: players
empty: "no action, spell or hazard here has an `area`, like `20 ft sphere`"
pieces:
  - for: tile in area_tiles(areas, aid.room)
    with: {area: tile.area}
    copies: tile.copies
    part: "{{ 'round' if tile.round }}"
    front:
      stack:
        - {polygon: "{{ tile.outline }}", fill: "{{ area.color }} tint"}
        - {for: line in tile.grid, polygon: "{{ line }}", stroke: "{{ area.color }} soft", line: 0.5}
        - {polygon: "{{ tile.origin }}", fill: "{{ area.color ~ (' light' if area.space else '') }}", stroke: "{{ area.color }}", line: 1.2}
        - {polygon: "{{ tile.outline }}", stroke: "{{ area.color }} light", line: 6}
        - {for: line in tile.cuts, if: not tile.round, cut: "{{ line }}", stroke: ink, line: 1.2}
        - if: tile.scissors
          pad: "{{ tile.scissors }}"
          stack: [{emblem: "game:scissors", fill: white, stroke: ink, color: ink, radius: round, pad: 3pt}]
        - pad: "{{ tile.label_pad }}"
          align: center
          valign: middle
          column:
            - width: "{{ (140 if aid.large_print else 104) if tile.roomy else 64 }}pt"
              fill: white
              stroke: "{{ area.color }}"
              line: 1.2
              color: "{{ area.color }}"
              radius: corner
              pad: [0.75, 2pt, "{{ 1.5 if tile.roomy else 0.75 }}"]
              column:
                - {text: "{{ area.size }}", style: numeral, size: "{{ 'display' if tile.roomy else 'large' }}", lines: 1}
                - {text: "{{ area.shape }}", style: name, size: "{{ 'large' if tile.roomy else 'body' }}"}
                - {text: "{{ tile.caption }}", size: fine, color: ink}
                - {if: tile.roomy, text: Cut along the broad line., size: fine, color: muted}
                - if: tile.of > 1 and tile.roomy
                  width: 34pt
                  height: 38pt
                  pad: [2pt, 0]
                  stack:
                    - {polygon: "{{ tile.map.whole }}", stroke: "{{ area.color }}", line: 0.5}
                    - {polygon: "{{ tile.map.part }}", fill: "{{ area.color }}", solid: true}
