// Dragging: across the hand to select a range, or a scouted card into a gap.
// Python hears only when the card under the pointer changes, never of each move.

const SLOP = 8; // px that a tap may wander

const send = (detail) => document.dispatchEvent(new CustomEvent("dragged", { detail }));

export function onRightHalf(card, x) {
  const { left, width } = card.getBoundingClientRect();
  return Number(x > left + width / 2);
}

/** The buttons that a tap within `reach` of this point could press, for `web/platform/repeats.py`. */
export function buttonsNear(x, y, reach) {
  const beyond = (box) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
  const sheet = document.querySelector("dialog");
  const onBackdrop = sheet && beyond(sheet.getBoundingClientRect()) > -reach;
  return [...(sheet ?? document).querySelectorAll("button:enabled")].filter((button) => {
    const box = button.getBoundingClientRect();
    return (box.width && beyond(box) <= reach) || (onBackdrop && button.id === "close-sheet");
  });
}

/** The hand's card nearest to the pointer, if the pointer is about the hand at all. */
function nearestCard({ clientX: x, clientY: y }) {
  let nearest = { distance: Infinity };
  for (const card of document.querySelectorAll(".my-turn [data-place]")) {
    const box = card.getBoundingClientRect();
    const dx = Math.max(box.left - x, x - box.right, 0);
    const dy = Math.max(box.top - y, y - box.bottom, 0);
    if (dy < box.height / 2 && dx + 4 * dy < nearest.distance)
      nearest = { card, distance: dx + 4 * dy };
  }
  return nearest.card;
}

function rangeDrag(from) {
  let reached;
  return {
    move(event) {
      const place = nearestCard(event)?.dataset.place ?? reached;
      if (place !== reached) send(`span ${from} ${(reached = place)}`);
    },
    end() {},
  };
}

function cardDrag(source) {
  if (source.matches(".my-turn .target")) send(source.dataset.value);
  const card = source.closest(".card");
  const ghost = document.createElement("div");
  ghost.className = `${card.className.replace("taken", "")} ghost carried`;
  ghost.ariaHidden = "true";
  ghost.append(...[...card.querySelectorAll("b, i")].map((number) => number.cloneNode(true)));
  ghost.classList.toggle("turned", source.matches(".target + .target"));
  document.body.append(ghost);
  return {
    move: (event) => (ghost.style.translate = `${event.clientX}px ${event.clientY}px`),
    end(event) {
      ghost.remove();
      const beside = event.type === "pointerup" && nearestCard(event);
      if (beside)
        send(`drop ${beside.dataset.place} ${onRightHalf(beside, event.clientX)}`);
    },
  };
}

/** Whether a finger has set off up or down from something that lets the page scroll. */
function scrolls({ pointerType, clientX, clientY }, source) {
  const upright = Math.abs(clientY - press.y) > Math.abs(clientX - press.x);
  return upright && pointerType !== "mouse" && getComputedStyle(source).touchAction !== "none";
}

let press, drag;
let endedAt = -Infinity;
addEventListener("pointerdown", (event) => {
  if (drag || !event.isPrimary || event.button) return;
  const source = event.target.closest?.(".my-turn :is([data-place], .target)");
  press = source && { source, x: event.clientX, y: event.clientY };
});
addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  if (!drag && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP) {
    const { source } = press;
    if (scrolls(event, source)) return void (press = undefined);
    const scouted = source.matches(".target, [data-preview]");
    if (scouted) drag = cardDrag(source);
    // A thumb that slides within one card is still tapping it.
    else if ((nearestCard(event) ?? source) !== source)
      drag = rangeDrag(source.dataset.place);
  }
  drag?.move(event);
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!event.isPrimary) return;
    if (drag) endedAt = event.timeStamp;
    drag?.end(event);
    press = drag = undefined;
  });
}
// The click that ends a drag is not a tap.
addEventListener(
  "click",
  (event) => event.timeStamp - endedAt < 5 && event.stopPropagation(),
  true,
);
