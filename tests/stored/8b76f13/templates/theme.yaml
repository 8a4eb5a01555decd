# The look of the whole kit. Your own templates/theme.yaml needs only the lines that you change.
version: 1

colors:
  accent: system          # the rule set's own colour
  ink: "#1d2129"
  muted: "#565d6b"
  rule: "#b4b8c2"
  cut: "#7d828c"
  wash: "#f5f1e8"
  gold: "#c9a24b"
  # Hues that stay apart for colour-blind readers. Each thing also has an icon or a number.
  red: "#bf3d1e"
  blue: "#1c69ad"
  teal: "#0c7c78"
  amber: "#b5720a"
  purple: "#6f4399"
  green: "#477a24"
  rose: "#b5376f"
  navy: "#23325f"
  brown: "#74492a"
  slate: "#566578"
  oxblood: "#7a1f24"
  yellow: "#e2b007"
  # Cards of these kinds.
  ability: blue
  item: amber
  magic: purple
  spell: purple

palette: [blue, amber, teal, rose, green, purple, red, navy, brown, slate]

# A Fira Sans or Fira Sans Condensed face, or the path of a .ttf file.
fonts:
  body: FiraSans-Regular
  bold: FiraSans-SemiBold
  italic: FiraSans-Italic
  bold_italic: FiraSans-SemiBoldItalic
  heading: FiraSansCondensed-Bold

sizes: {fine: 7, body: 8.5, lead: 11, head: 16, display: 26}
unit: 4pt
radius: 4pt

icons:
  pc: shield-account
  ally: account-heart
  enemy: sword-cross
  status: alert-circle
  phase: play
  card: star-four-points
  ability: sword
  item: bottle-tonic
  magic: auto-fix
  spell: auto-fix
  aberration: eye
  beast: paw
  celestial: white-balance-sunny
  construct: cog
  dragon: fire
  elemental: weather-tornado
  fey: butterfly
  fiend: emoticon-devil
  giant: hammer
  monstrosity: spider
  ooze: water
  plant: sprout
  swarm: bee
  undead: skull

styles:
  display: {font: heading, size: display, leading: 1.05}
  head: {font: heading, size: head, leading: 1.05}
  name: {font: heading, size: lead, leading: 1.1}
  figure: {font: heading, size: head, leading: 1.05, align: center}
  strong: {font: bold}
  label: {font: heading, size: fine, caps: true, spacing: 0.06, color: muted}
  fine: {size: fine, color: muted}
  footer: {size: 6.5, color: muted}
  section: {font: heading, size: lead, caps: true, spacing: 0.05, color: accent, under: accent, line: 1.2, pad: [0, 0, 0.5], repeat: true}
  blank: {height: 6.2mm, fill: white, stroke: rule, radius: 0.5}
  mark: {color: red}
