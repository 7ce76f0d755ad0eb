// What the page's Python gets as `scout.site`. launch.js adds `initialCatalog`.
import { build } from "../build.js";
import { download } from "./downloads.js";
import { loadPyodide } from "./interpreter.js";
import { install } from "./python.js";

export { applyUpdate, watch } from "./offline.js";
export { think } from "../worker/thinker.js";
export const { prefix, browserLanguage } = globalThis.scoutBoot;

const loaded = new Set();

/** Makes a feature importable. After a failed download, the next call tries again. */
export async function load(name) {
  if (loaded.has(name)) return;
  install(await loadPyodide(), name, await download(build[name]));
  loaded.add(name);
}

/** The bytes of a language's .mo file. English has none. */
export async function catalog(language) {
  return language === "en" ? undefined : download(`../locales/${language}.mo`);
}
