// Starts Pyodide on our trimmed standard library. The page and the worker both use it.
import { build } from "./build.js";
import { download, locate, open } from "./downloads.js";

/** Makes the code and data in one of the build's zip files available to Python. */
export function install(pyodide, name, archive) {
  pyodide.FS.writeFile(`/lib/${name}.zip`, archive, { canOwn: true });
  pyodide.pyimport("sitecustomize").install(`/lib/${name}.zip`);
}

function compile({ response }) {
  // Not every static host knows this media type, and streaming insists on it.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

// Pyodide would compile only after its own script has run, and would wait for ever on a failure.
function supplyModule(compiled, snapshot, reject) {
  const { instantiateStreaming } = WebAssembly;
  async function instantiate(imports) {
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports);
    // Pyodide does not make room for a snapshot that is larger than its first memory.
    const { memory } = instance.exports;
    const lacking = (snapshot?.byteLength ?? 0) - memory.buffer.byteLength;
    memory.grow(Math.max(0, Math.floor(lacking / 65536)));
    return { module, instance };
  }
  WebAssembly.instantiateStreaming = (_source, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return instantiate(imports).catch((error) => new Promise(() => reject(error)));
  };
}

/** Python with the zip file `name` installed, or as it was in `snapshot` (a promise). */
export async function startPython(name, onProgress, snapshot) {
  const { sizes } = build;
  let received = 0;
  const total = sizes[build.wasm] + sizes[build.stdlib] + sizes[build[name]];
  const onBytes = (count) => onProgress((received += count) / total);
  const opening = open(build.wasm, onBytes);
  const compiled = opening.then(compile);
  const archive = Promise.resolve(snapshot).then((held) => held || download(build[name], onBytes));
  for (const work of [compiled, archive]) work.catch(() => {}); // reported below
  const [{ loadPyodide }, wasm, stdlib, memory] = await Promise.all([
    import(build.pyodide),
    opening,
    open(build.stdlib, onBytes),
    snapshot,
  ]);

  // Pyodide fetches these two itself, tells nobody how far it is, and hangs if one fails.
  const { fetch } = globalThis;
  const opened = { [locate(build.wasm)]: wasm, [locate(build.stdlib)]: stdlib };
  globalThis.fetch = async (url, options) => opened[url]?.response ?? fetch(url, options);
  const loading = new Promise((resolve, reject) => {
    supplyModule(compiled, memory, reject);
    loadPyodide({
      indexURL: new URL(".", locate(build.pyodide)).href,
      stdLibURL: locate(build.stdlib),
      lockFileContents: build.lock,
      _loadSnapshot: memory,
    }).then(resolve, reject);
  }).finally(() => (globalThis.fetch = fetch));
  loading.catch(() => {}); // A bad download is the better explanation, so it is awaited first.
  await Promise.all([wasm.whole, stdlib.whole, archive]);
  const pyodide = await loading;
  if (memory) memory.transfer?.(0); // Python has a copy, so these 30 MB can be freed
  else install(pyodide, name, await archive);
  return pyodide;
}
