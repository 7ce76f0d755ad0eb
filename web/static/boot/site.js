// What the page's Python gets as `scout.site`. launch.js adds `initialCatalog`.
import { build } from "./build.js";
import { download } from "./downloads.js";
import { loadPyodide } from "./interpreter.js";
import { install } from "./python.js";

export { applyUpdate, watch } from "./offline.js";
export { think } from "../worker/thinker.js";
export const { prefix, browserLanguage } = globalThis.scoutBoot;

const loaded = new Set();
const NEEDS = { clubs: "online", pairing: "online" }; // as in tools/site/sources.py
const SCRIPTS = { online: "../online/index.js" };

/** The JavaScript of each loaded feature that has some. */
export const scripts = {};

/** Makes a feature importable. After a failed download, the next call tries again. */
export async function load(name) {
  if (loaded.has(name)) return;
  const [archive, script] = await Promise.all([
    download(build[name]),
    SCRIPTS[name] && import(SCRIPTS[name]),
    NEEDS[name] && load(NEEDS[name]),
  ]);
  install(await loadPyodide(), name, archive);
  scripts[name] = script;
  loaded.add(name);
}

/** The bytes of a language's .mo file. English has none. */
export async function catalog(language) {
  return language === "en" ? undefined : download(`../locales/${language}.mo`);
}
