version: 2
about: Sharp and modern, with dark bands and cut corners.

colors:
  ink: "#12161c"
  muted: "#4f5a68"
  rule: "#a9b3bf"
  night: "#0f1318"
  wash: "#f3f5f8"
  gold: "#6fdcea"
  red: "#d3302f"
  blue: "#1769d1"
  teal: "#00858c"
  amber: "#b96f00"
  purple: "#7440cf"
  green: "#2a8335"
  rose: "#c72a78"
  navy: "#2c449a"
  slate: "#536579"
  oxblood: "#951c30"
  charcoal: "#414a57"

shades:
  deep: night 60%
  frame: night 100%

fonts:
  body: Barlow-Medium
  bold: Barlow-Bold
  italic: Barlow-MediumItalic
  bold_italic: Barlow-BoldItalic
  heading: BarlowCondensed-Bold
  display: ChakraPetch-Bold

radius: 5pt
corners: cut

styles:
  display: {caps: true}
  head: {caps: true, spacing: 0.02}
  label: {spacing: 0.1}
  section: {font: display, color: ink, line: 2}
  panel: {fill: none, stroke: rule, line: 0.6}
  blank: {radius: 0}
  art: {pattern: stripes, shadow: false}
  band: {fill: night, pattern: stripes}
  trim: {height: 2pt}
  stage: {pattern: stripes}
  frame: {line: 0.8}
  seal: {fill: night, line: 1}
  spot: {stroke: slate}
  rim: {caps: true, spacing: 0.1}
