// What the page's Python gets as `scout.site`. launch.js adds `initialCatalog`.
import { build } from "./build.js";
import { download } from "./downloads.js";
import { loadPyodide } from "./interpreter.js";
import { install } from "./python.js";

export { applyUpdate, watch } from "./offline.js";
export { think } from "../worker/thinker.js";
export const { prefix, browserLanguage } = globalThis.scoutBoot;

const loading = new Map();

/** The JavaScript of each loaded feature that has some. */
export const scripts = {};

async function fetchFeature(name) {
  const { needs = [], styles, script } = build.features[name];
  const [archive, css, module] = await Promise.all([
    download(build[name]),
    styles && download(styles),
    script && import(script),
    ...needs.map(load),
  ]);
  if (css) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(new TextDecoder().decode(css));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  install(await loadPyodide(), name, archive);
  scripts[name] = module;
}

/** Makes a feature importable, with its styles in force. After a failure, it tries again. */
export async function load(name) {
  if (!loading.has(name)) loading.set(name, fetchFeature(name));
  try {
    await loading.get(name);
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}

/** The bytes of a language's .mo file. English has none. */
export async function catalog(language) {
  return language === "en" ? undefined : download(`../locales/${language}.mo`);
}
