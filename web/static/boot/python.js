// Starts Pyodide on our trimmed standard library. The page and the worker both use it.
import { build } from "../build.js";

const locate = (path) => new URL(path, import.meta.url).href;

export async function download(path) {
  const url = locate(path);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Makes the code and data in one of the build's zip files available to Python. */
export function install(pyodide, name, archive) {
  pyodide.FS.writeFile(`/lib/${name}.zip`, archive, { canOwn: true });
  pyodide.pyimport("sitecustomize").install(`/lib/${name}.zip`);
}

// Pyodide only logs a WebAssembly failure and then waits for ever, so we listen in.
function webAssemblyFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      try {
        let response = await source;
        // Not every static host knows this media type, and streaming insists on it.
        const headers = { "Content-Type": "application/wasm" };
        if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
          response = new Response(response.body, { headers, status: response.status });
        }
        return await instantiateStreaming(response, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

export async function startPython() {
  const { loadPyodide } = await import(build.pyodide);
  const failure = webAssemblyFailure();
  const loading = loadPyodide({
    indexURL: new URL(".", locate(build.pyodide)).href,
    stdLibURL: locate(build.stdlib),
    lockFileContents: build.lock,
  });
  return Promise.race([loading, failure]);
}
