// Drawing, for `web/platform/window.py`. This visits every node, which Python is too slow to do.
import { Idiomorph } from "idiomorph";
import { animate } from "./motion.js";

export { buttonsNear, onRightHalf } from "./pointer.js";

const root = document.documentElement;
const app = document.getElementById("app");

const template = document.createElement("template");
let leaving; // what has gone from the drawing, but still holds the focus

// Saves work, and leaves alone what the player has typed into a field that has not changed.
// A sheet's live region belongs to `web/platform/announcer.py`.
function differs(from, to) {
  const last = from.drawing ?? from; // the element itself has gained a `style` since
  from.drawing = to;
  return from.id !== "sheet-announcer" && !last.isEqualNode(to);
}

// Taking the focus away lays the page out, which is wasted on a drawing that is half done.
function mayGoNow(node) {
  if (!node.contains(document.activeElement)) return true;
  leaving = node;
  node.hidden = true;
  return false;
}

const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    // The browser owns `open`, and `finish` owns `style`.
    beforeAttributeUpdated: (name) => name !== "open" && name !== "style",
    beforeNodeMorphed: differs,
    beforeNodeRemoved: mayGoNow,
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

function setVariables(element) {
  const vars = element.dataset.vars ?? "";
  if (element.vars !== vars) element.style.cssText = element.vars = vars;
}

/** The parts of a drawing that markup cannot carry. */
function finish() {
  app.querySelectorAll("[data-vars], [style]").forEach(setVariables);
  const formats = {};
  for (const time of app.querySelectorAll("time")) {
    const { seconds, parts = "moment" } = time.dataset;
    formats[parts] ??= new Intl.DateTimeFormat(root.lang, DATES[parts]);
    time.textContent = formats[parts].format(seconds * 1000);
  }
  leaving?.remove();
  leaving = undefined;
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
  const morph = () => {
    // Closing, unlike removing, gives the focus back to the button that opened the sheet.
    if (!html.includes("<dialog")) app.querySelector("dialog")?.close();
    template.innerHTML = html;
    Idiomorph.morph(app, template.content.children, MORPH);
    for (const [name, value] of Object.entries(onRoot)) root.setAttribute(name, value);
  };
  animate("data-moment" in onRoot, morph, finish);
}

/** Lays out a screen unseen, so that the browser has its pictures and fonts ready. */
export function rehearse(html) {
  const unseen = document.createElement("div");
  unseen.style.cssText = "position: fixed; inset: 0; display: flex";
  unseen.innerHTML = html;
  unseen.querySelectorAll("[data-vars]").forEach(setVariables);
  document.body.append(unseen);
  unseen.getBoundingClientRect();
  unseen.remove();
}
