// Runs a Python file's `main` in Pyodide, with JSON in on stdin and JSON out on stdout.
// Usage: node pyodide.js SCRIPT [STDLIB_ZIP]
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [script, stdLibURL] = process.argv.slice(2);
const request = await text(process.stdin);
// Two builds must give the same bytes, and a traceback without source has no use for columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, stdout: console.error, env });
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  process.stdout.write(pyodide.globals.get("main")(request));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
