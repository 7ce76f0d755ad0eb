// Start-up: fetches everything at once, starts Python, and hands the page to PyScript.
import * as dom from "../page/dom.js";
import { build } from "./build.js";
import { fresh } from "./downloads.js";
import { provideInterpreter } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";
import * as site from "./site.js";
import * as snapshot from "./snapshot.js";

export { loadPyodide } from "./interpreter.js";

const boot = globalThis.scoutBoot;
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting
let taken;

function causeOf(error) {
  if (["download", "host"].includes(error?.cause)) return error.cause;
  if (error?.name === "CompileError") return "webassembly";
  // Browsers share no type for a failed import, only these words.
  return /imported module|module script/.test(error?.message) ? "download" : "crash";
}

async function prepare() {
  const { lang } = document.documentElement;
  const [pyodide, initialCatalog] = await Promise.all([
    startPython("page", (share) => boot.progress(share * DOWNLOAD_SHARE), snapshot.stored),
    site.catalog(lang),
    boot.translated,
  ]);
  // Restored as it was, the random generator would deal the same cards on every visit.
  if (await snapshot.stored) pyodide.pyimport("random").seed();
  else taken = await snapshot.take(pyodide, lang, initialCatalog).catch(console.warn);
  globalThis.scout = { site: { ...site, initialCatalog }, dom };
  return pyodide;
}

async function runPyScript() {
  const { hooks } = await import(build.pyscript);
  // The only hook that PyScript would build with eval, which our policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  await new Promise((resolve, reject) => {
    // PyScript reports an exception by printing it.
    let printed;
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (text) => console.error((printed = text));
    });
    addEventListener("py:done", () => (boot.starting() ? reject(printed) : resolve()));
  });
}

// What has just started the game is good, and so nothing downloads it a second time.
async function remember() {
  const cache = await caches.open(boot.cacheName);
  await Promise.all([...fresh].map(([url, response]) => cache.put(url, response)));
  if (taken) await snapshot.store(cache, taken);
}

async function launch() {
  try {
    if (!boot.hopeless()) await Promise.all([provideInterpreter(prepare()), runPyScript()]);
  } catch (error) {
    if ((await snapshot.stored) && (await snapshot.forget())) location.reload();
    else boot.fail(causeOf(error), error?.message ?? error);
  }
  if (boot.starting()) return;
  await remember().catch(() => {}); // Storage may be blocked or full.
  fresh.clear();
  taken = undefined;
  keepOffline();
}

launch(); // not awaited, since PyScript imports this module on the way
