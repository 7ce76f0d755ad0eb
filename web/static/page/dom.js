// What `web/browser.py` calls. Drawing is here; there is no game logic in any of these modules.
import { keepFocus } from "./focus.js";
import { Idiomorph } from "../idiomorph.js";
import { followHistory } from "./input.js";
import { animate } from "./motion.js";

export * from "./device.js";
export { listen } from "./input.js";
export { sound, vibrate } from "./sound.js";

const root = document.documentElement;
const app = document.getElementById("app");

const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    // The browser owns `open`, and `finish` owns `style`.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "style",
    // Saves work, and leaves alone what the player has typed into a field that has not changed.
    beforeNodeMorphed: (from, to) => !from.isEqualNode(to),
  },
};

/** The parts of a drawing that markup cannot carry. */
function finish() {
  for (const element of app.querySelectorAll("[data-vars], [style]")) {
    const vars = element.dataset.vars ?? "";
    if (element.vars !== vars) element.style.cssText = element.vars = vars;
  }
  const times = app.querySelectorAll("time");
  const format = times.length && new Intl.DateTimeFormat(root.lang, { dateStyle: "medium" });
  for (const time of times) time.textContent = format.format(time.dataset.seconds * 1000);
  app.querySelector("dialog:not([open])")?.showModal();
}

function setOnRoot(attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (root.getAttribute(name) !== String(value)) root.setAttribute(name, value);
  }
}

export function draw(html, phase, moment, lang, dir, theme, shortcuts, canGoBack) {
  const moved = moment !== root.dataset.moment;
  if (phase !== root.dataset.phase && root.dataset.phase !== "loading") scrollTo(0, 0);
  keepFocus(() =>
    animate(moved, () => {
      // Closing, unlike removing, gives the focus back to the button that opened the sheet.
      if (!html.includes("<dialog")) app.querySelector("dialog")?.close();
      Idiomorph.morph(app, html, MORPH);
      setOnRoot({
        lang,
        dir,
        "data-phase": phase,
        "data-moment": moment,
        "data-theme": theme,
        "data-shortcuts": shortcuts,
      });
      finish();
    }),
  );
  followHistory(canGoBack);
}

export function announce(text) {
  // A new element, so that the same words twice are read twice.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer").replaceChildren(line);
}

export const language = () => root.lang;
