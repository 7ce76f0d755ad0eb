// The keyboard. A button names its shortcut in `data-key`; arrows move within and between the
// groups marked `data-arrows`.

const root = document.documentElement;
const STEP = { ArrowLeft: -1, ArrowRight: 1 };
const RISE = { ArrowUp: -1, ArrowDown: 1 };

function stops(group) {
  const buttons = group.matches("button") ? [group] : [...group.querySelectorAll("button")];
  return buttons.filter((button) => !button.disabled);
}

function moveAlong(from, step) {
  const group = from.closest("[data-arrows]");
  if (!group) return;
  const all = stops(group);
  const flow = getComputedStyle(group).direction === "rtl" ? -1 : 1;
  const to = all[all.indexOf(from) + step * flow];
  to?.focus();
  return to;
}

function moveBetween(from, step) {
  const groups = [...document.querySelectorAll("[data-arrows]")].filter((g) => stops(g).length);
  const at = groups.indexOf(from.closest("[data-arrows]"));
  if (at < 0 || !groups[at + step]) return false;
  const offset = (to) => Math.abs(to.getBoundingClientRect().x - from.getBoundingClientRect().x);
  stops(groups[at + step])
    .sort((a, b) => offset(a) - offset(b))[0]
    .focus();
  return true;
}

function shortcut(send, event) {
  // By its place on the keyboard where the layout has no Latin letters.
  const latin = /^[ -~]+$/.test(event.key);
  const key = latin ? event.key : event.code.replace("Key", "").replace("Slash", "?");
  if (key.length === 1 && (root.dataset.shortcuts === "false" || event.repeat)) return false;
  const name = CSS.escape(key.length === 1 ? key.toLowerCase() : key);
  // The last, so that Escape cancels a selection before it leaves the screen.
  const button = [...document.querySelectorAll(`[data-key="${name}"]:enabled`)].at(-1);
  if (button) send(button.dataset.action, button.dataset.value ?? "");
  return Boolean(button);
}

export function listenToKeys(send) {
  let anchor; // where a Shift range began

  function arrow(from, step, extending) {
    const inHand = from.matches(".my-turn [data-place]");
    if (inHand && !extending && "preview" in from.dataset) return send("select", `nudge ${step}`);
    const to = moveAlong(from, step) ?? from;
    if (!inHand || !extending) return;
    anchor ??= from.dataset.place;
    send("select", `span ${anchor} ${to.dataset.place}`);
  }

  function handle(event) {
    const { key, target } = event;
    if (!(event.shiftKey && (key in STEP || key === "Shift"))) anchor = undefined;
    if (key === "Enter" && event.repeat) return true; // a held key must not play on and on
    if (key === "Enter" && target.matches('.dock :is([aria-pressed="true"], [data-preview])')) {
      document.getElementById("confirm").click(); // as a click, to be guarded against its double
      return true;
    }
    if (key in STEP && target.closest("[data-arrows]")) {
      arrow(target, STEP[key], event.shiftKey);
      return true;
    }
    return key in RISE ? moveBetween(target, RISE[key]) : shortcut(send, event);
  }

  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input:not([type=file]), select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    if (!document.querySelector("dialog") && handle(event)) event.preventDefault();
  });
}
