// Bundles one of the site's scripts. It reads {entry, constants} as JSON, and writes the texts by their suffix as JSON.
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { entry, constants } = await json(process.stdin);
const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
  entryPoints: [entry],
  outdir: "site",
  define: {
    ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    "Buffer.from": "asBytes", // jpeg-js expects Node
  },
  banner: { js: "const asBytes = (bytes) => Uint8Array.from(bytes);" },
  external: ["/fonts/*", "node:*", "ws"],
  format: "esm",
  target: "es2022",
  bundle: true,
  minify: true,
  write: false,
});
console.log(JSON.stringify(Object.fromEntries(outputFiles.map(({ path, text }) => [extname(path), text]))));
