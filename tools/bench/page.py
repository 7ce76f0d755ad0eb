"""The page in Chromium: taps, animation, review, long rounds, a long history, and memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import randrange
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, ViewportSize

from scout import Game
from scout.session import Player, Session
from tools.bench.sites import OURS, sites
from tools.harness.browser import chromium
from tools.harness.games import finished_game, long_round, seated
from tools.harness.host import Host
from tools.harness.table import DOUBLE_TAP_MS, TablePage, stored
from web.saves.games import CURRENT, FINISHED

TAPS = 60
GAMES_IN_HISTORY = 1000
GAMES_IN_ONE_TAB = 50

PROBES = """
// From the input event to the end of the frame that shows it.
globalThis.taps = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => taps.push(performance.now() - timeStamp);
  port2.postMessage(0);
}), true);
new MutationObserver(() => (globalThis.started ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-moment"] });
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  globalThis.pythonMemory ??= made.exports?.memory;
  return made;
};
"""
# Asked at every frame, where Playwright's own wait would ask twice a second.
PRESENT = "(selector) => document.querySelector(selector)"
WATCH_FRAMES = """(ms) => new Promise((resolve) => {
  const [tasks, gaps, end] = [[], [], performance.now() + ms];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) gaps.push(now - last);
    last = document.getAnimations().length ? now : undefined;
    now < end ? requestAnimationFrame(frame) : resolve([tasks, gaps]);
  });
})"""
UNTIL_OPENED = """async (button) => {
  const root = document.documentElement;
  const [began, before] = [performance.now(), root.dataset.phase];
  button.click();
  while (root.dataset.phase === before) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""
PLAY_GAMES = """async (games) => {
  const click = (action) => document.querySelector(`[data-action=${action}]`)?.dispatchEvent(
    new MouseEvent("click", { bubbles: true, clientX: Math.random() * 1e6 }));
  while (games) {
    if (click("rematch")) games--;
    click("next") || click("skip");
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}"""


def main() -> None:
    seed = randrange(10**6)
    print(f"Chromium at 390x844, seed {seed}")
    every = (_taps, _history, _first_use, _animation, _review, _long_rounds, _memory)
    with TemporaryDirectory() as folder:
        built = sites(Path(folder))
        with chromium() as browser:
            for name, site in built.items():
                print(name)
                with Host(site) as host:
                    for measure in every if name == OURS else (_taps, _history):
                        with _table(browser, host) as table:
                            measure(table, seed)


@contextmanager
def _table(browser: Browser, host: Host) -> Iterator[TablePage]:
    size = ViewportSize(width=390, height=844)
    with browser.new_context(viewport=size, service_workers="block") as context:
        context.add_init_script(PROBES)
        yield TablePage(context.new_page(), host.url)


def _line(name: str, figure: str) -> None:
    print(f"  {name:<46}{figure}", flush=True)


def _last_tap(table: TablePage) -> float:
    return float(table.page.evaluate("taps.at(-1)"))


def _taps(table: TablePage, seed: int) -> None:
    table.open(stored(seated(Game.new(5, seed))), speed="fast")
    devtools = table.page.context.new_cdp_session(table.page)
    for slowdown in (1, 4):
        table.until("orient", "turn", "round-over")
        table.page.wait_for_timeout(2000)  # for the bots' worker to start
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        table.page.evaluate("taps.length = 0")
        while table.page.evaluate("taps.length") < TAPS:
            _take_a_turn(table)
        times = table.page.evaluate("taps")
        figure = f"median {median(times):.0f} ms, 95% within {quantiles(times, n=20)[-1]:.0f} ms"
        _line(f"Tap to paint, CPU slowed {slowdown}x", figure)


def _take_a_turn(table: TablePage) -> None:
    phase = table.until("orient", "turn", "round-over", "game-over")
    if phase != "turn":
        table.press({"orient": "keep", "round-over": "next", "game-over": "rematch"}[phase])
        return
    table.card(0).click()
    if table.cards("table"):
        table.press("select", "left 1")
        table.press("select", "gap 1")
    table.press("hint")
    table.press("confirm")


def _first_use(table: TablePage, seed: int) -> None:
    """Each feature's code is fetched and run when it is first opened."""
    for action in ("course", "tour", "puzzle", "analysis", "pad"):
        table.open(stored(finished_game(2, seed)) | {CURRENT: ""})
        table.page.wait_for_timeout(2000)
        taken = table.button(action).evaluate(UNTIL_OPENED)
        _line(f"Opening {action} for the first time", f"{taken:.0f} ms")


def _animation(table: TablePage, seed: int) -> None:
    table.open(stored(Session(Game.new(5, seed), (Player("", "master"),) * 5, seed)))
    table.page.wait_for_selector("[data-zone=table] [data-card]")
    tasks, gaps = table.page.evaluate(WATCH_FRAMES, 10_000)
    late = sum(gap > 25 for gap in gaps)
    _line("Five masters for 10 s: tasks over 50 ms", f"{len(tasks)}")
    _line("  animation frames that came late", f"{late} of {len(gaps)}")


def _review(table: TablePage, seed: int) -> None:
    """Careless moves, since each doubtful one takes a second look. The worker has yet to start."""
    table.open(stored(finished_game(5, seed)))
    table.page.wait_for_timeout(3000)
    for label in ("Five-player review", "  a second look"):
        began = time.perf_counter()
        table.button("review").click()
        table.page.wait_for_function(PRESENT, arg="[data-loss]")
        first = time.perf_counter() - began
        table.page.wait_for_function(PRESENT, arg="main:not(:has(progress))", timeout=120_000)
        whole, moves = time.perf_counter() - began, table.page.locator("[data-loss]").count()
        _line(label, f"first verdict {first:.1f} s, all {moves} in {whole:.1f} s")
        table.page.wait_for_timeout(DOUBLE_TAP_MS)
        table.press("back")


def _long_rounds(table: TablePage, seed: int) -> None:
    for moves in (30, 300, 3000):
        table.open(stored(long_round(moves, seed=seed)), speed="slow")
        started = median(table.visit().page.evaluate("started") for _ in range(3))
        table.page.wait_for_timeout(2500)
        table.press("hint")
        table.press("confirm")
        move = _last_tap(table)
        table.press("undo")
        figure = f"start {started:.0f} ms, move {move:.0f} ms, undo {_last_tap(table):.0f} ms"
        _line(f"A round of {moves} moves", figure)


def _history(table: TablePage, seed: int) -> None:
    texts = [stored(finished_game(5, seed + n))[FINISHED + "g"] for n in range(20)]
    for games in (10, GAMES_IN_HISTORY):
        table.open({f"{FINISHED}{n}": texts[n % len(texts)] for n in range(games)})
        starts, taps = [], []
        for _ in range(5):
            starts.append(table.visit().page.evaluate("started"))
            table.page.wait_for_timeout(2000)
            table.press("games")
            taps.append(_last_tap(table))
            table.page.goto("about:blank")  # a reload would stay on the list
        _line(f"{games} stored games", f"start {median(starts):.0f} ms, list {median(taps):.0f} ms")


def _memory(table: TablePage, seed: int) -> None:
    table.open(stored(Session(Game.new(2, seed), (Player("", "easy"),) * 2, seed)), sound=False)
    devtools = table.page.context.new_cdp_session(table.page)
    played = 0
    for games in (5, GAMES_IN_ONE_TAB):
        table.page.evaluate(PLAY_GAMES, games - played)
        played = games
        devtools.send("HeapProfiler.collectGarbage")
        script = devtools.send("Runtime.getHeapUsage")["usedSize"]
        python = table.page.evaluate("pythonMemory.buffer.byteLength")
        figure = f"JavaScript {script / 1e6:.1f} MB, Python {python / 1e6:.1f} MB"
        _line(f"Memory after {games} two-player games", figure)


if __name__ == "__main__":
    main()
