// Motion, worked out from where the cards were before a redraw and where they are after it.
// `data-fly` names a card; `data-mover` names the seat that cards come from and go to;
// `data-cheer` gets confetti when it appears.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(.35, .1, .2, 1)";
const MS = { move: 420, nudge: 130, stagger: 35, cheer: 900 };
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

/** A copy of a card on the table, in case it leaves. It was public, and has no name. */
function ghost({ card, box }) {
  const copy = card.cloneNode(true);
  for (const name of copy.getAttributeNames()) if (name !== "class") copy.removeAttribute(name);
  for (const target of copy.querySelectorAll("button")) target.remove();
  copy.classList.add("ghost");
  copy.ariaHidden = "true";
  // A card's font size is its exact width. With that of `box`, the browser would make a new font.
  const style = getComputedStyle(card);
  const [w, h] = [style.fontSize, style.height].map(parseFloat);
  const [x, y] = [box.x + (box.width - w) / 2, box.y + (box.height - h) / 2];
  copy.style.cssText = `left:${x}px;top:${y}px;--w:${w}px;--h:${h}px`;
  copy.style.transform = `translate(0) scale(${box.height / h})`; // it may be in the air
  return copy;
}

function depart({ copy, box }, seat) {
  const { transform } = offset(seat, box, 0.3);
  const flight = copy.animate([{}, { opacity: 1, offset: 0.8 }, { transform, opacity: 0 }], {
    duration: MS.move,
    easing: "ease-in-out",
  });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** Confetti, thrown up from the middle of an element. */
function cheer(element, pieces) {
  if (!element.isConnected) return;
  const box = element.getBoundingClientRect();
  const reach = Math.min(innerWidth / 2 - 16, 140 + 5 * pieces);
  for (let n = 0; n < pieces; n++) {
    const piece = document.createElement("i");
    piece.className = `confetti n${1 + (n % 10)}`;
    piece.style.cssText = `left:${box.x + box.width / 2}px;top:${box.y + box.height / 2}px;opacity:0`;
    document.body.append(piece);
    const x = (2 * Math.random() - 1) * reach;
    const y = -(0.3 + 0.7 * Math.random()) * reach;
    const path = [
      { opacity: 1, transform: "translate(0, 0) rotate(0turn)", easing: "ease-out" },
      { opacity: 1, transform: `translate(${0.8 * x}px, ${y}px) rotate(1turn)`, easing: "ease-in" },
      { opacity: 0, transform: `translate(${x}px, ${y + 90}px) rotate(${1 + n / 9}turn)` },
    ];
    const flight = piece.animate(path, MS.cheer * (1 + Math.random() / 2));
    flight.onfinish = flight.oncancel = () => piece.remove();
  }
}

/** A big show lands with a thump, and the bigger it is, the more it is cheered. */
function applaud(set) {
  const timing = { duration: MS.move, delay: MS.move, easing: "ease-out" };
  flights.push(set.animate({ scale: [1, 1.12, 1] }, timing));
  setTimeout(cheer, MS.move, set, 5 * set.children.length);
}

// The scores land part by part, in CSS. Any tap or key brings them all down at once.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    const landing = document.querySelector(".results")?.getAnimations({ subtree: true }) ?? [];
    for (const part of landing) part.finish();
  });
}

/** `morph` changes the document, and `finish` then does whatever may lay it out. */
export function animate(moved, morph, finish) {
  if (calm.matches) {
    morph();
    return finish();
  }
  const cheered = document.querySelector("[data-cheer]");
  const before = measure();
  for (const was of before.values()) if (moved && was.onTable) was.copy = ghost(was);
  // Cards still in the air were measured where they are, and set off again from there.
  for (const flight of flights.splice(0)) flight.cancel();
  morph();
  const table = document.querySelector("#table:not([hidden])");
  const mover = moved && document.getElementById(table?.dataset.mover);
  // The copies of those that have left go in now, so that one layout does for everything.
  const left = (name) => !table.querySelector(`[data-fly="${name}"]:not([hidden])`);
  const gone = [...before].flatMap(([name, was]) => (mover && was.copy && left(name) ? [was] : []));
  document.body.append(...gone.map((was) => was.copy));
  finish();
  const after = measure();
  const seat = mover && mover.getBoundingClientRect();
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
  for (const was of gone) depart(was, seat);

  const big = seat && document.querySelector(".shown.big");
  if (big && !before.get(big.firstElementChild.dataset.fly)?.onTable && before.size) applaud(big);
  const winners = !cheered && document.querySelector("[data-cheer]");
  if (winners) setTimeout(cheer, MS.cheer, winners, 48);
}
