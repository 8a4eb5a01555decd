// Runs a Python script under Pyodide. Usage: node in_pyodide.mjs SCRIPT WORK, where the script finds WORK at /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, work] = process.argv.slice(2);
// A fixed seed keeps the bytecode the same from one build to the next, and so the names of the files that hold it.
const pyodide = await loadPyodide({ env: { XDG_CONFIG_HOME: "/config", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
