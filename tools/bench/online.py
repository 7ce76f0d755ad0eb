"""Online play between two profiles of Chromium, through two relays on this machine."""

import json
from statistics import median, quantiles

from tools.harness import friends
from tools.harness.table import TablePage
from web.saves.format import decode
from web.saves.games import FINISHED

GAMES = 3
RETURNS_AFTER = 8  # moves; then one of them goes away and comes back

PROBES = """
const clock = () => performance.timeOrigin + performance.now();
// The end of the frame that first shows each moment of the game.
globalThis.painted = [];
let shown;
new MutationObserver(() => {
  const { moment } = document.documentElement.dataset;
  if (moment !== shown) requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => painted.push(clock());
    port2.postMessage(0);
  });
  shown = moment;
}).observe(document, { subtree: true, attributeFilter: ["data-moment"] });

// A phone that sleeps: its sockets go deaf, and it is told nothing until it wakes.
const sockets = [];
globalThis.WebSocket = class extends WebSocket {
  constructor(url) { sockets.push(super(url)) }
};
globalThis.sleep = () => sockets.splice(0).forEach((socket) => (socket.onmessage = null));
globalThis.wake = () => [clock(), dispatchEvent(new Event("online"))][0];
"""
PAINTED_SINCE = "(time) => painted.find((each) => each > time)"


def main() -> None:
    with friends.world() as (person, _relays):
        people = [person(PROBES), person(PROBES)]
        events: set[str] = set()

        def count(frame: str | bytes) -> None:
            verb, event, *_ = json.loads(frame)
            events.update([event["id"]] if verb == "EVENT" else ())

        for each in people:
            each.page.on("websocket", lambda socket: socket.on("framesent", count))
            each.page.wait_for_selector("html[data-offline=ready]")
        times: dict[str, list[float]] = {"tap": [], "wake": [], "reopen": []}
        friends.start(people[0], people[1:])
        for game in range(GAMES):
            for each in people if game else ():
                each.press("rematch")
            _play(people, times)
        turns = _turns(people[0])
    taps = times["tap"]
    p95 = quantiles(taps, n=20)[-1]
    print(
        f"My tap to their paint, {len(taps)} moves: median {median(taps):.0f} ms, 95% {p95:.0f} ms"
    )
    for kind, label in ("wake", "with the page open"), ("reopen", "reloading the page"):
        taken = times[kind]
        print(
            f"Coming back to an up-to-date table {label}, {len(taken)} times: "
            f"median {median(taken):.0f} ms, longest {max(taken):.0f} ms"
        )
    print(f"Messages a turn, lobby included: {len(events) / turns:.2f} ({len(events)} in {turns})")


def _play(people: list[TablePage], times: dict[str, list[float]]) -> None:
    moves = 0
    while (phases := [each.phase for each in people]) != ["game-over"] * 2:
        if "turn" not in phases:
            for each, phase in zip(people, phases, strict=True):
                if phase in ("orient", "round-over"):
                    friends.act(each)
            people[0].page.wait_for_timeout(100)
            continue
        mover, other = people if phases[0] == "turn" else people[::-1]
        mover.page.wait_for_timeout(500)  # the last move's cards have landed
        moves += 1
        kind = ("wake", "reopen")[len(times["wake"]) > len(times["reopen"])]
        away = moves % RETURNS_AFTER == 0
        if away:
            other.page.evaluate("sleep()")
        friends.act(mover)
        since = mover.page.evaluate("tappedAt")
        if away:
            mover.page.wait_for_selector("[data-sent]", state="attached")
            since = _come_back(other, kind)
        painted = other.page.wait_for_function(PAINTED_SINCE, arg=since).json_value()
        if away and kind == "reopen":  # it first draws the table as it left it
            seen = mover.page.get_attribute("html", "data-moment").split()[2:4]  # type: ignore[union-attr]
            other.page.wait_for_selector(f'html[data-moment$=" {" ".join(seen)} False"]')
            other.page.wait_for_timeout(300)
            painted = other.page.evaluate("painted.at(-1)")
        times[kind if away else "tap"].append(painted - since)


def _come_back(person: TablePage, kind: str) -> float:
    if kind == "wake":
        return float(person.page.evaluate("wake()"))
    person.page.reload()
    return float(person.page.evaluate("performance.timeOrigin"))


def _turns(person: TablePage) -> int:
    stored = person.page.evaluate("({...localStorage})")
    saves = [decode("", text) for key, text in stored.items() if f":{FINISHED}" in key]
    return sum(len(played.log) for save in saves for played in save.session.game.rounds)
