// Drawing, for `web/platform/window.py`. This visits every node, which Python is too slow to do.
import { Idiomorph } from "idiomorph";
import { animate } from "./motion.js";

export { buttonsNear, onRightHalf } from "./pointer.js";

const root = document.documentElement;
const app = document.getElementById("app");

const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    // The browser owns `open`, and `finish` owns `style`.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "style",
    // Saves work, and leaves alone what the player has typed into a field that has not changed.
    // A sheet's live region belongs to `web/platform/announcer.py`.
    beforeNodeMorphed: (from, to) => from.id !== "sheet-announcer" && !from.isEqualNode(to),
  },
};

// A daily deal's date is the same everywhere, so it belongs to no time zone and to one calendar.
const FIXED = { timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" };
const DATES = {
  moment: { dateStyle: "medium" },
  date: { ...FIXED, dateStyle: "long" },
  month: { ...FIXED, month: "long", year: "numeric" },
  weekday: { ...FIXED, weekday: "narrow" },
  appointment: { weekday: "long", hour: "numeric", minute: "2-digit" },
};

/** The parts of a drawing that markup cannot carry. */
function finish() {
  for (const element of app.querySelectorAll("[data-vars], [style]")) {
    const vars = element.dataset.vars ?? "";
    if (element.vars !== vars) element.style.cssText = element.vars = vars;
  }
  const formats = {};
  for (const time of app.querySelectorAll("time")) {
    const { seconds, parts = "moment" } = time.dataset;
    formats[parts] ??= new Intl.DateTimeFormat(root.lang, DATES[parts]);
    time.textContent = formats[parts].format(seconds * 1000);
  }
  app.querySelector("dialog:not([open])")?.showModal();
  // A sheet that takes the place of another is morphed from it, and would keep its scrolling.
  const sheet = app.querySelector(".sheet-body");
  if (sheet && sheet.shown !== sheet.getAttribute("aria-label")) {
    sheet.shown = sheet.getAttribute("aria-label");
    sheet.scrollTop = 0;
  }
  const notices = app.querySelector(".notices");
  if (notices && notices.said !== notices.textContent) {
    notices.said = notices.textContent;
    notices.scrollIntoView({ block: "nearest" });
  }
}

/** `onRoot` holds the attributes of <html> that have changed. */
export function draw(html, onRoot) {
  document.getElementById("shell")?.remove();
  animate("data-moment" in onRoot, () => {
    // Closing, unlike removing, gives the focus back to the button that opened the sheet.
    if (!html.includes("<dialog")) app.querySelector("dialog")?.close();
    Idiomorph.morph(app, html, MORPH);
    for (const [name, value] of Object.entries(onRoot)) root.setAttribute(name, value);
    finish();
  });
}
