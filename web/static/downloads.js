// Pyodide fetches its own files, tells nobody how far it is, and hangs if one fails.
import { build } from "./build.js";

/**
 * Watches `fetch` until the returned function is called.
 * Progress is the share that has arrived of the files at `paths`.
 */
export function watchDownloads(paths, onProgress, onFailure) {
  const { fetch } = globalThis;
  const counted = paths.map((path) => new URL(path, import.meta.url).href);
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
    const report = (error) => onFailure(new Error(`${url}: ${error.message}`));
    try {
      const response = await fetch(url, options);
      if (!response.ok) report(new Error(`HTTP ${response.status}`));
      else if (counted.includes(String(url))) count(response.clone()).catch(report);
      return response;
    } catch (error) {
      report(error);
      throw error;
    }
  };
  return () => (globalThis.fetch = fetch);
}
