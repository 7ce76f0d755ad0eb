// Motion, worked out from where the cards were before a redraw and where they are after it.
// `data-fly` names a card; `data-mover` names the seat that cards come from and go to.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.35, .1, .2, 1)";
const MS = { move: 420, nudge: 130, stagger: 35 };
const flights = [];

function measure() {
  const cards = [...document.querySelectorAll("#table [data-fly]")];
  return new Map(
    cards.map((card) => [
      card.dataset.fly,
      { card, box: card.getBoundingClientRect(), onTable: Boolean(card.closest(".shown")) },
    ]),
  );
}

function offset(from, to, scale = from.height / to.height) {
  const dx = from.x + from.width / 2 - (to.x + to.width / 2);
  const dy = from.y + from.height / 2 - (to.y + to.height / 2);
  return { dx, dy, transform: `translate(${dx}px, ${dy}px) scale(${scale})` };
}

function arrive(card, start, duration, delay = 0) {
  const timing = { duration, delay, easing: EASE, fill: "backwards" };
  flights.push(card.animate([{ ...start, offset: 0 }], timing));
}

/** A copy of a card that has left the table flies to the seat. It was public, and has no name. */
function depart({ copy, box }, seat) {
  for (const name of copy.getAttributeNames()) if (name !== "class") copy.removeAttribute(name);
  for (const target of copy.querySelectorAll("button")) target.remove();
  copy.classList.add("ghost");
  copy.ariaHidden = "true";
  copy.style.cssText = `left:${box.x}px;top:${box.y}px;--w:${box.width}px;--h:${box.height}px`;
  document.body.append(copy);
  const { transform } = offset(seat, box, 0.3);
  const flight = copy.animate([{}, { opacity: 1, offset: 0.8 }, { transform, opacity: 0 }], {
    duration: MS.move,
    easing: "ease-in-out",
  });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

export function animate(moved, redraw) {
  if (calm.matches) return redraw();
  const before = measure();
  for (const was of before.values()) if (moved && was.onTable) was.copy = was.card.cloneNode(true);
  // Cards still in the air were measured where they are, and set off again from there.
  for (const flight of flights.splice(0)) flight.cancel();
  redraw();
  const after = measure();
  const mover = document.getElementById(document.getElementById("table")?.dataset.mover);
  const seat = moved && mover?.getBoundingClientRect();
  let arrivals = 0;
  for (const [name, { card, box, onTable }] of after) {
    const was = before.get(name);
    if (was) {
      const { dx, dy, transform } = offset(was.box, box);
      if (Math.hypot(dx, dy) > 1) arrive(card, { transform }, moved ? MS.move : MS.nudge);
    } else if (seat && onTable) {
      const { transform } = offset(seat, box, 0.3);
      arrive(card, { transform, opacity: 0 }, MS.move, MS.stagger * arrivals++);
    }
  }
  for (const [name, was] of before) if (seat && was.copy && !after.has(name)) depart(was, seat);
}
