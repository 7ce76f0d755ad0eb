// Start-up: fetches everything at once, starts Python, and hands the page to PyScript.
import { build } from "../build.js";
import { watchDownloads } from "./downloads.js";
import { keepOffline, seedCache } from "./offline.js";
import { download, install, startPython } from "./python.js";
import * as site from "./site.js";
import { warmUp } from "../worker/thinker.js";
import { provideInterpreter } from "./interpreter.js";

const boot = globalThis.scoutBoot;
const root = document.documentElement;
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting
const downloaded = new Map();

function failDownload(error) {
  boot.fail("download", error.message);
  throw error;
}

function causeOf(error) {
  if (error?.name === "CompileError") return "webassembly";
  // Browsers share no type for a failed import, only these words.
  return /imported module|module script/.test(error?.message) ? "download" : "crash";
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

async function launch() {
  const stopWatching = watchDownloads([build.wasm, build.stdlib, build.page], {
    onProgress: (fraction) => boot.progress(fraction * DOWNLOAD_SHARE),
    onFailure: (error) => boot.fail("download", error.message),
    onResponse: (url, response) => downloaded.set(url, response.clone()),
  });
  const ready = Promise.all([
    startPython(),
    download(build.page),
    import("../page/dom.js"),
    site.catalog(root.lang).catch(failDownload),
    boot.translated,
  ]).then(([pyodide, archive, dom, initialCatalog]) => {
    stopWatching();
    install(pyodide, "page", archive);
    globalThis.scout = { site: { ...site, initialCatalog }, dom };
    return pyodide;
  });
  provideInterpreter(ready);
  await Promise.all([ready, runPyScript()]);
}

try {
  if (!boot.hopeless()) await launch();
} catch (error) {
  boot.fail(causeOf(error), error?.message ?? error);
}

if (!boot.starting()) {
  document.getElementById("shell").remove();
  await seedCache(downloaded);
  downloaded.clear();
  keepOffline();
  requestAnimationFrame(() => setTimeout(warmUp));
}
