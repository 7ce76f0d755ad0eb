// Fetches the build's large files, says how far they are, and checks that they are what it built.
import { build } from "./build.js";

export const locate = (path) => new URL(path, import.meta.url).href;

/** Responses that came over the network, which the page stores once they have proved good. */
export const fresh = globalThis.document && new Map();

/** `cause` names one of the loading view's explanations. */
const failure = (cause, url, detail) => new Error(`${url}: ${detail}`, { cause });

async function request(url) {
  const attempt = (cache) => fetch(url, { cache }).catch((error) => ({ error }));
  let response = (await globalThis.scoutBoot?.begun[url]) ?? (await attempt("default"));
  // The HTTP cache keeps errors and sign-in pages too.
  const suspect = !response.ok || response.headers.get("Content-Type")?.includes("html");
  if (suspect) response = await attempt("reload");
  if (response.ok) return response;
  throw failure("download", url, response.error?.message ?? `HTTP ${response.status}`);
}

async function measure(url, response, size, onBytes) {
  const reader = response.body.getReader();
  const broken = (error) => Promise.reject(failure("download", url, error.message));
  let received = 0;
  for (let chunk; !(chunk = await reader.read().catch(broken)).done; ) {
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (received !== size) throw failure("host", url, `${received} bytes in place of ${size}`);
}

/** A `response` as soon as it begins, and a promise that it has come `whole`. */
export async function open(path, onBytes = () => {}) {
  const url = locate(path);
  const stored = await (async () => caches.match(url, { ignoreVary: true }))().catch(() => {});
  // Chromium reuses compiled WebAssembly only if the service worker hands the file over.
  if (stored) return { response: navigator.serviceWorker?.controller ? await request(url) : stored };
  const response = await request(url);
  fresh?.set(url, response.clone());
  return { response, whole: measure(url, response.clone(), build.sizes[path], onBytes) };
}

export async function download(path, onBytes) {
  const { response, whole } = await open(path, onBytes);
  await whole;
  return new Uint8Array(await response.arrayBuffer());
}
