# The classic look, which every theme starts from. Your own templates/theme.yaml needs only the lines that you change.
version: 2

colors:
  accent: system          # the rule set's own colour
  ink: "#1d2129"
  muted: "#565d6b"
  rule: "#b4b8c2"
  cut: "#7d828c"
  night: "#1b1e28"        # the rim of an enemy's token, and other darkest grounds
  paper: white            # the ground of a page
  plate: white            # the ground of a card's text
  wash: "#faf8f3"
  gold: "#d3ab52"
  # Hues that stay apart for colour-blind readers. Each thing also has an icon or a number.
  red: "#bf3d1e"
  blue: "#1c69ad"
  teal: "#0c7c78"
  amber: "#a8680a"
  purple: "#6f4399"
  green: "#477a24"
  rose: "#b5376f"
  navy: "#23325f"
  brown: "#74492a"
  slate: "#566578"
  oxblood: "#7a1f24"
  orange: "#c2530a"
  olive: "#66691b"
  sky: "#2a7ba6"
  plum: "#6b2a5c"
  charcoal: "#33363d"
  bronze: "#8c6a32"
  yellow: "#e2b007"
  # Cards of these kinds.
  ability: blue
  item: amber
  magic: purple
  # Items of these rarities.
  common: slate
  uncommon: green
  rare: blue
  very_rare: purple
  legendary: orange
  artifact: oxblood
  varies: bronze
  # spell: purple         # without this line, each spell is coloured by what it does

# `teal tint` is teal with this much white in it. `frame` is the border of a card or a tent.
shades: {soft: white 25%, light: white 65%, tint: white 92%, deep: black 42%, frame: black 42%, stage: white 96%}

phase_colors: [blue, amber, teal, rose, green, purple, red, navy, brown, slate]
# palette: [navy, brown]  # with this line, creatures, cards and phases take only these colours

# A built-in face, the path of a .ttf file, or another of these names.
fonts:
  body: FiraSans-Regular
  bold: FiraSans-SemiBold
  italic: FiraSans-Italic
  bold_italic: FiraSans-SemiBoldItalic
  heading: FiraSansCondensed-Bold
  display: heading

sizes: {micro: 6.5, fine: 7, body: 8.5, lead: 11, large: 14, head: 16, display: 26, huge: 44, sign: 88}
unit: 4pt
radius: 4pt
corners: round

# Creatures and cards get a picture by their names. Add `undead: skull`, `pc: shield` or `item: bag-personal` to overrule it.
icons:
  phase: play

styles:
  display: {font: display, size: display, leading: 1.05}
  numeral: {style: display}
  head: {font: heading, size: head, leading: 1.05}
  name: {font: heading, size: lead, leading: 1.1}
  figure: {font: heading, size: head, leading: 1.05, align: center}
  strong: {font: bold}
  label: {font: heading, size: fine, caps: true, spacing: 0.06, color: muted}
  fine: {size: fine, color: muted}
  footer: {size: micro, color: muted}
  section: {font: heading, size: lead, caps: true, spacing: 0.05, color: accent, under: accent, line: 1.2, pad: [0, 0, 0.5], repeat: true}
  blank: {height: 6.2mm, fill: white, stroke: rule, radius: 0.5}
  mark: {color: red}
  page: {}
  sheet: {style: page}                               # a whole page for the DM
  panel: {fill: wash, stroke: rule, line: 0.4, radius: corner, pad: 1.5}
  # The parts of the game's pieces.
  art: {pattern: rays, shadow: true}                 # behind a picture
  window: {style: art, radius: corner}               # a picture set in a frame
  plate: {fill: plate, color: ink, radius: corner}   # behind a card's text
  band: {fill: accent, color: reverse accent, pattern: none}   # the head of a page
  trim: {height: 2.5pt, fill: gold}                  # the line under it
  stage: {fill: accent stage, color: ink, pattern: rays}       # behind the round's wheel
  frame: {stroke: gold, line: 1.2, radius: corner}   # around a card's back or a sign
  seal: {fill: white, color: ink, stroke: gold, line: 1.2, radius: round, align: center, valign: middle}   # a number on a picture
  spot: {fill: white, stroke: rule, color: muted, align: center, valign: middle}   # where a die or a token goes
  rim: {font: heading, spacing: 0.06}
