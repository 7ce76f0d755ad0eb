// What the page's Python gets as `scout.site`. launch.js adds `initialCatalog`.
import { download } from "./python.js";

export { applyUpdate, watch } from "./offline.js";
export { think } from "../worker/thinker.js";
export const { prefix, browserLanguage } = globalThis.scoutBoot;

/** The bytes of a language's .mo file. English has none. */
export async function catalog(language) {
  return language === "en" ? undefined : download(`../locales/${language}.mo`);
}
