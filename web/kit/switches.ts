// The print options that are changed most, in words that need no manual.
export const SWITCHES: Record<string, { label: string; choices: Record<string, string> }> = {
  paper: {
    label: "Paper",
    choices: { letter: "Letter", a4: "A4", legal: "Legal", a3: "A3", a5: "A5", tabloid: "Tabloid" },
  },
  ink: { label: "Ink", choices: { color: "Colour", gray: "Gray", saver: "Ink saver" } },
  duplex: { label: "Card backs", choices: { none: "None", fold: "Fold over", long: "Long edge", short: "Short edge" } },
  large_print: { label: "Players' type", choices: { false: "Usual", true: "Large" } },
};
