// Turns the browser's events into actions: a name and a string, sent to Python.
import { listenToKeys } from "./keys.js";
import { listenToDrags, onRightHalf } from "./pointer.js";

const root = document.documentElement;
const DOUBLE_TAP = { ms: 280, px: 40 };
const CARD_REM = { narrow: 1.625, wide: 2.25 }; // the least width of a card in the hand
const SIDEBAR_REM = 18;
let canGoBack = false;

const fields = (form) => JSON.stringify(Object.fromEntries(new FormData(form)));

function room() {
  const rem = parseFloat(getComputedStyle(root).fontSize);
  const width = root.clientWidth / rem;
  const sidebar = width >= 68 && innerHeight / rem >= 36;
  const forHand = width - 1 - (sidebar ? SIDEBAR_REM : 0);
  const cards = Math.floor(forHand / (width < 40 ? CARD_REM.narrow : CARD_REM.wide));
  return JSON.stringify([Math.max(cards, 4), sidebar]);
}

/** A link is opened once: a reload goes back to the game in progress. */
function takeFragment() {
  const fragment = location.hash;
  if (fragment) history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

/** Keeps one history entry of our own while there is a sheet or a screen for Back to close. */
export function followHistory(possible) {
  canGoBack = possible;
  if (possible && !history.state?.inner) history.pushState({ inner: true }, "");
}

function listenToClicks(send) {
  let last = { time: -Infinity };
  // In the capture phase, so that the second tap of a double does nothing, whatever it lands on.
  const guard = (event) => {
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP.px;
    if (near && event.timeStamp - last.time < DOUBLE_TAP.ms) return event.preventDefault();
    const before = root.dataset.moment;
    click(event);
    if (root.dataset.moment === before) return;
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  };
  const click = (event) => {
    const { target } = event;
    const card = target.closest("[data-place]");
    const control = target.closest("[data-action]");
    if (card) send("select", `card ${card.dataset.place} ${onRightHalf(card, event.clientX)}`);
    else if (target.matches("dialog"))
      send("back", ""); // its backdrop
    else if (control?.type === "submit") {
      event.preventDefault();
      send(control.dataset.action, fields(control.form));
    } else if (control && !control.disabled) {
      send(control.dataset.action, control.dataset.value ?? "");
      // On a phone, what a list has just changed may be far above it.
      const changed = document.getElementById(control.closest("[data-reveal]")?.dataset.reveal);
      if (event.detail) changed?.scrollIntoView({ block: "nearest" });
    }
  };
  document.addEventListener("click", guard, true);
}

function listenToForms(send) {
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("input", ({ target: { form } }) => {
    if (form?.dataset.change) send(form.dataset.change, fields(form));
  });
  document.addEventListener("change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    const { file: action, limit } = target.dataset;
    target.value = "";
    if (file.size > limit) send("too-big", String(limit / 1e6));
    else send(action, await file.text());
  });
}

function listenToWindow(send, prefix) {
  let lastRoom = room();
  const measure = () => room() !== lastRoom && send("room", (lastRoom = room()));
  // Unlike the resize event, this also notices a change of text size.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(document.body);
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) send("stored", key.slice(prefix.length));
  });
  addEventListener("popstate", () => {
    if (location.hash) send("link", takeFragment());
    else if (canGoBack) send("back", "");
    else if (!history.state?.inner) history.back(); // our entry was left over: go on out
  });
  const closeSheet = (event) => {
    if (!event.target.matches("dialog")) return;
    event.preventDefault();
    send("back", "");
  };
  document.addEventListener("cancel", closeSheet, true);
}

/** Returns, as JSON, the actions that are due from before Python was up. */
export function listen(send, prefix) {
  listenToClicks(send);
  listenToForms(send);
  listenToWindow(send, prefix);
  listenToDrags(send);
  listenToKeys(send);
  const form = document.getElementById("setup");
  const due = [["room", room()]];
  if ("touched" in form.dataset) due.push(["lineup", fields(form)]);
  if ("submitted" in form.dataset) due.push(["start", fields(form)]);
  return JSON.stringify([...due, ["link", takeFragment()]]);
}
