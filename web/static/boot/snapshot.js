// Python's memory as it is after the page's imports. Restoring it spares a later visit that work.
// It holds nothing of the player's: it is taken before any of our code has seen their storage.
import { build } from "./build.js";

const { cacheName, snapshotKey: key } = globalThis.scoutBoot;

export const stored = globalThis.scoutBoot.snapshot;

/** Does the work that needs no browser, and copies the memory, all before it returns. */
export async function take(pyodide, language, catalog) {
  pyodide.pyimport("sitecustomize").preload(build.imports);
  pyodide.pyimport("web.app.shell").rehearse(language, pyodide.toPy(catalog));
  pyodide._api.config._makeSnapshot = true; // set any sooner, it puts a proxy around every object
  return new Response(pyodide.makeMemorySnapshot());
}

export async function store(cache, response) {
  await cache.delete(key, { ignoreSearch: true });
  await cache.put(key, response);
}

export const forget = async () => (await caches.open(cacheName)).delete(key);
