// Turns web/ and the npm packages in package.json into printkit/_built. hatch_build.py runs it at each install.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import svgpath from "svgpath";

const BUILT = new URL("printkit/_built/", import.meta.url);
const GRID = 1000; // an icon's side, in the whole numbers that printkit/art/game_icons.py reads

/** An SVG path as absolute moves, lines and cubic curves, which is all that a PDF can draw. */
function steps(path, side) {
  const found = [];
  const plain = svgpath(path)
    .scale(GRID / side)
    .abs()
    .unarc()
    .unshort();
  plain.iterate(([command, ...numbers], _, x, y) => {
    const [a, b, c, d] = numbers;
    const step = {
      M: ["m", a, b],
      L: ["l", a, b],
      H: ["l", a, y],
      V: ["l", x, a],
      C: ["c", ...numbers],
      Q: ["c", (x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d],
      Z: ["h"],
    }[command];
    found.push([step[0], ...step.slice(1).map(Math.round)].join(" "));
  });
  return found.join(",");
}

/** A line for each icon, in a file named for its first two letters, so that one icon loads without the rest. */
function gameIcons() {
  const set = JSON.parse(readFileSync(new URL(import.meta.resolve("@iconify-json/game-icons/icons.json"))));
  const files = {};
  for (const [name, { body }] of Object.entries(set.icons)) {
    const path = body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/);
    if (!path) throw new Error(`the icon ${name} is not one filled path`);
    const file = `${name.slice(0, 2)}.txt`;
    files[file] = `${files[file] ?? "\n"}${name}:${steps(path[1], set.width)}\n`;
  }
  return files;
}

/** The folder gets its name last, so a build that is cut short leaves no part of a set. */
function write(name, files) {
  const [folder, draft] = [new URL(`${name}/`, BUILT), new URL(`${name}.draft/`, BUILT)];
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(new URL(file, draft), content);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}

/** The studio's page, as one script and one style sheet, with the licences of the libraries in it. */
function page() {
  const root = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: { page: "web/main.tsx" },
    outdir: "page",
    external: ["/fonts/*", "/icons/*"],
    format: "esm",
    target: "es2022",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const used = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const licences = [...new Set(used)]
    .sort()
    .map((home) => `${home.slice("node_modules/".length)}\n\n${readFileSync(`${root}${home}/LICENSE`)}`);
  const files = outputFiles.map(({ path, contents }) => [basename(path), contents]);
  return { ...Object.fromEntries(files), "LICENSES.txt": licences.join("\n\n") };
}

write("game-icons", gameIcons());
write("page", page());
