# The fight's map for the DM, in the room that the page has left.
version: 2
each:
  - {use: small-head, with: {heading: "'Map' ~ (', with its ' ~ battle_map.sheets ~ ' sheets' if battle_map.sheets > 1 else '')"}, pad: [1, 0, 0.25]}
  - {map: "{{ battle_map }}", style: name, grow: 1000}
