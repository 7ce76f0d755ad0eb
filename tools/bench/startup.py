"""Start-up time and size, beside an empty page on stock PyScript and Pyodide in the same run."""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tools.harness.browser import chromium_profile
from tools.harness.games import finished_game
from tools.harness.host import Host
from tools.site.build import build
from tools.site.files import NPM, read, under, write
from web.save_format import Save, encode
from web.saves import CURRENT, UNFINISHED

VISITS = 5

STOCK_PAGE = b"""<!doctype html>
<html data-phase="loading">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<py-config>interpreter = "./pyodide/pyodide.mjs"</py-config>
<script type="py">
from pyscript import document
document.documentElement.dataset.phase = "setup"
</script>
"""

# Resolves once the task in which Python set the phase has ended, so that input would be taken.
STOPWATCH = """
globalThis.started = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    const { phase } = document.documentElement.dataset;
    if (phase === "loading") return;
    observer.disconnect();
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    resolve({ phase, files: [location.href, ...files], ms: performance.now() });
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-phase"] });
});
"""


def main() -> None:
    with TemporaryDirectory() as scratch:
        ours, stock = Path(scratch, "ours"), Path(scratch, "stock")
        build(ours)
        write(
            stock,
            under("pyscript", read(NPM / "@pyscript/core/dist", "*.js"))
            | under("pyodide", read(NPM / "pyodide", "*"))
            | {"index.html": STOCK_PAGE},
        )
        with Host(stock) as empty, Host(ours) as new, Host(ours) as resumed:
            _compare(empty, new, resumed)


def _compare(empty: Host, new: Host, resumed: Host) -> None:
    with chromium_profile() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        _, stock_files = _visit(page, empty, "setup")
        _, our_files = _visit(page, new, "setup")
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        _store_a_late_game(page, resumed)

        cases = {
            "empty stock page": (empty, "setup"),
            "new-game screen": (new, "setup"),
            "five players, last round": (resumed, "turn"),
        }
        # Taking turns spreads the machine's noise evenly. The first lap fills the code caches.
        laps = [[_visit(page, *case)[0] for case in cases.values()] for _ in range(VISITS + 1)][1:]

    print(f"Repeat visit until Python takes input, median of {VISITS} (target: 0.50 of stock)")
    for column, name in enumerate(cases):
        time = median(lap[column] for lap in laps)
        ratio = median(lap[column] / lap[0] for lap in laps)
        print(f"  {name:<28}{time:6.0f} ms  {ratio:.2f}")

    bots = [new.origin + path for path in new.requests if path.endswith(("bots.zip", "worker.js"))]
    print("First visit, gzipped (target: 5.8 MB before the first game)")
    for name, host, urls in (
        ("empty stock page", empty, stock_files),
        ("until Python takes input", new, our_files),
        ("with easy and medium bots", new, our_files + bots),
        ("all, for offline play", new, [new.origin + path for path in new.requests]),
    ):
        print(f"  {name:<28}{_megabytes(host, urls):6.2f} MB")


def _visit(page: Page, host: Host, phase: str) -> tuple[float, list[str]]:
    page.goto("about:blank")
    page.wait_for_timeout(300)  # for the last page's workers to stop
    page.goto(host.url, wait_until="commit")
    started = page.evaluate("started")
    if started["phase"] != phase:
        raise SystemExit(f"{host.url} opened in the phase {started['phase']}, not {phase}")
    return started["ms"], started["files"]


def _store_a_late_game(page: Page, host: Host) -> None:
    """The most that a five-player game has to replay: its last round, with the person to move."""
    session = finished_game(5, seed=0)
    last = session.game.round
    moves = max(index for index, event in enumerate(last.log) if event.seat in session.people)
    save = Save("0" * 12, session._replace(game=session.game.with_round(last.rewind(moves))))
    _visit(page, host, "setup")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    for key, value in {CURRENT: save.id, UNFINISHED + save.id: encode(save, time=0)}.items():
        page.evaluate("([k, v]) => localStorage.setItem(scout.site.prefix + k, v)", [key, value])


def _megabytes(host: Host, urls: list[str]) -> float:
    """A zip file counts as it is, since hosts do not compress those again."""
    names = {url.removeprefix(host.url) or "index.html" for url in urls if url.startswith(host.url)}
    files = read(host.sites[host.path], *names)
    sizes = (
        len(data if name.endswith(".zip") else gzip.compress(data, 6))
        for name, data in files.items()
    )
    return sum(sizes) / 1e6


if __name__ == "__main__":
    main()
