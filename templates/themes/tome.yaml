version: 2
about: A fantasy book, with serif faces, ornamented frames and warm colours.

colors:
  accent: system bound
  ink: "#2b1d12"
  muted: "#66523c"
  rule: "#bfa981"
  cut: "#857559"
  night: "#2e1c12"
  cream: "#fffcf4"
  plate: "#fefbf3"
  wash: "#fcf8ed"
  gold: "#cfa24a"
  red: "#a3321d"
  blue: "#2c5686"
  teal: "#256862"
  amber: "#a06a14"
  purple: "#5f3a78"
  green: "#4a6a28"
  rose: "#9a3653"
  navy: "#27304f"
  slate: "#595d66"
  orange: "#ab5016"
  sky: "#3d7290"

shades:
  light: cream 62%
  tint: cream 93%
  deep: night 50%
  frame: night 72%
  stage: plate 100%
  bound: oxblood 35%

fonts:
  body: Spectral-Medium
  bold: Spectral-Bold
  italic: Spectral-MediumItalic
  bold_italic: Spectral-BoldItalic
  heading: Spectral-ExtraBold
  display: Marcellus-Regular

radius: 4pt
corners: scoop

styles:
  label: {font: bold, spacing: 0.02}
  section: {font: display, color: oxblood, under: bronze, line: 0.7, spacing: 0.08, ornament: "game:polar-star", ornament_size: 9pt}
  panel: {fill: none, stroke: bronze, line: 0.6}
  art: {pattern: lattice}
  window: {inline: gold}
  plate: {inline: rule}
  band: {pattern: lattice, inline: gold}
  trim: {height: 1.5pt, fill: bronze}
  stage: {pattern: lattice}
  frame: {inline: gold, ornament: "game:bowen-knot", ornament_size: 13pt}
  seal: {fill: plate}
  spot: {stroke: bronze}
  rim: {font: bold, caps: true, spacing: 0.03}
  numeral: {font: heading}   # the display face's 1 and 0 read as letters
