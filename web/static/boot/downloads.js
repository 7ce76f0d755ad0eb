// Pyodide fetches its own files, tells nobody how far it is, and hangs if one fails.
import { build } from "../build.js";

async function fromOfflineCache(url) {
  try {
    return await caches.match(url, { ignoreVary: true });
  } catch {
    return undefined; // Storage is blocked.
  }
}

/**
 * Watches `fetch` for the files at `paths`, until the returned function is called.
 * `onProgress` gets the share that has arrived, and `onResponse` a chance to clone each response.
 */
export function watchDownloads(paths, { onProgress, onFailure, onResponse }) {
  const { fetch } = globalThis;
  const urls = paths.map((path) => new URL(path, import.meta.url).href);
  const total = paths.reduce((sum, path) => sum + build.sizes[path], 0);
  let received = 0;

  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      received += chunk.value.length;
      onProgress(received / total);
    }
  }

  globalThis.fetch = async (url, options) => {
    if (!urls.includes(String(url))) return fetch(url, options);
    function report(cause) {
      const error = new Error(`${url}: ${cause.message}`);
      onFailure?.(error);
      return error;
    }
    try {
      // On a first visit the cache is filled before the service worker is there to serve it.
      const stored = await fromOfflineCache(url);
      if (stored) return stored;
      const response = await fetch(url, options);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      onResponse?.(url, response);
      count(response.clone()).catch(report);
      return response;
    } catch (error) {
      throw report(error);
    }
  };
  return () => (globalThis.fetch = fetch);
}
