"""Start-up time, size and memory, beside an empty page on stock PyScript in the same run."""

import gzip
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tools.bench.sites import OURS, sites
from tools.harness.browser import restartable_chromium
from tools.harness.games import finished_game
from tools.harness.host import Host
from tools.harness.table import TablePage, stored
from tools.site.files import NPM, read, under, write

VISITS = 5
SETTLE_MS = 300  # for a new browser to finish starting, or the last tab to finish closing
PLAY_MS = 6000
PLAYED = f"{OURS}, played on a repeat visit"
STOCK, RESUMED = "empty stock page", f"{OURS}, five players, last round"

STOCK_PAGE = b"""<!doctype html>
<html data-phase="loading" data-offline="ready">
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


class Case(NamedTuple):
    host: Host
    phase: str = "setup"


class Visit(NamedTuple):
    page: Page
    ms: float
    files: list[str]


def main() -> None:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        folders = {STOCK: _stock_site(scratch / "stock")} | sites(scratch)
        cases = {name: Case(stack.enter_context(Host(path))) for name, path in folders.items()}
        start = stack.enter_context(restartable_chromium())
        with start() as browser:
            _first_visits(browser, cases)
            cases[RESUMED] = Case(stack.enter_context(Host(folders[OURS])), "turn")
            _store_a_late_game(browser, cases[RESUMED].host)
            cases[PLAYED] = Case(stack.enter_context(Host(folders[OURS])))
            _play_twice(browser, cases[PLAYED])
        _repeat_visits(start, cases)
        with start() as browser:
            _busy_visits(browser, {name: cases[name] for name in folders})
            _memory(browser, cases[OURS])


def _stock_site(folder: Path) -> Path:
    pyscript = under("pyscript", read(NPM / "@pyscript/core/dist", "*.js"))
    pyodide = under("pyodide", read(NPM / "pyodide", "*"))
    write(folder, pyscript | pyodide | {"index.html": STOCK_PAGE})
    return folder


def _first_visits(browser: BrowserContext, cases: dict[str, Case]) -> None:
    print("First visit, MB gzipped")
    print(f"  {'':<38}{'to input':>10}{'with bots':>11}{'offline':>9}")
    for name, case in cases.items():
        page, _, files = _visit(browser, case)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.close()
        everything = [case.host.origin + path for path in case.host.requests]
        bots = [url for url in everything if url.endswith(("/bots.zip", "/worker.js"))]
        sizes = [_megabytes(case.host, urls) for urls in (files, files + bots, everything)]
        print("  {:<38}{:10.2f}{:11.2f}{:9.2f}".format(name, *sizes))


def _repeat_visits(start: Callable[[], BrowserContext], cases: dict[str, Case]) -> None:
    def two_visits(case: Case) -> list[float]:
        times = []
        with start() as browser:
            for _ in ("restarted browser", "new tab"):
                visit = _visit(browser, case)
                visit.page.close()
                times.append(visit.ms)
        return times

    # Taking turns spreads the machine's noise evenly.
    laps = [{name: two_visits(case) for name, case in cases.items()} for _ in range(VISITS)]
    print(f"Repeat visit until Python takes input, median of {VISITS}")
    print(f"  {'':<38}{'restarted browser':>18}{'new tab':>18}")
    for name in cases:
        print(f"  {name:<38}", end="")
        for way in (0, 1):
            time = median(lap[name][way] for lap in laps)
            ratio = median(lap[name][way] / lap[STOCK][way] for lap in laps)
            print(f"{time:9.0f} ms {ratio:5.2f}", end="")
        print()


def _busy_visits(browser: BrowserContext, cases: dict[str, Case]) -> None:
    def timed(case: Case) -> float:
        visit = _visit(browser, case)
        visit.page.close()
        return visit.ms

    with _every_core_busy():
        laps = [{name: timed(case) for name, case in cases.items()} for _ in range(VISITS)]
    print("The same in a new tab, with every core kept busy")
    for name in cases:
        ratio = median(lap[name] / lap[STOCK] for lap in laps)
        print(f"  {name:<38}{median(lap[name] for lap in laps):27.0f} ms {ratio:5.2f}")


@contextmanager
def _every_core_busy() -> Iterator[None]:
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: pass"  # so that none is left behind
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", spin]))
            stack.callback(spinner.kill)
        yield


def _memory(browser: BrowserContext, case: Case) -> None:
    print("Memory of the tab's process, MB (its proportional set size, which needs Linux)")
    if not Path("/proc/self/smaps_rollup").exists():
        return
    page = _visit(browser, case).page
    print(f"  {'without the worker':<38}{_largest_renderer(page):10.0f}")
    _play_until_a_hint(TablePage(page, case.host.url))
    print(f"  {'with the worker, after a hint':<38}{_largest_renderer(page):10.0f}")


def _play_until_a_hint(table: TablePage) -> None:
    table.press("start")
    table.press("keep")
    table.until("turn")
    table.press("hint")
    table.page.wait_for_selector("[data-action=confirm]:enabled")


def _play_twice(browser: BrowserContext, case: Case) -> None:
    """Chromium keeps compiled WebAssembly once a page has worked hard on the offline copy."""
    for _ in range(2):
        with _visit(browser, case).page as page:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
            _play_until_a_hint(TablePage(page, case.host.url))
            page.wait_for_timeout(PLAY_MS)
            page.evaluate("localStorage.clear()")


def _largest_renderer(page: Page) -> float:
    page.wait_for_timeout(1000)
    page.request_gc()
    assert page.context.browser
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    renderers = [process["id"] for process in found["processInfo"] if process["type"] == "renderer"]
    reports = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in renderers]
    return max(int(report.split("Pss:")[1].split()[0]) for report in reports) * 1024 / 1e6


def _visit(browser: BrowserContext, case: Case) -> Visit:
    """In a new tab, which unlike a reload gets a process that has compiled nothing."""
    page = browser.new_page()
    page.add_init_script(STOPWATCH)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(case.host.url, wait_until="commit")
    started = page.evaluate("started")
    if started["phase"] != case.phase:
        raise SystemExit(f"{case.host.url} opened in {started['phase']}, not {case.phase}")
    return Visit(page, started["ms"], started["files"])


def _store_a_late_game(browser: BrowserContext, host: Host) -> None:
    """The most that a five-player game has to replay: its last round, with the person to move."""
    session = finished_game(5, seed=0)
    last = session.game.round
    moves = max(index for index, event in enumerate(last.log) if event.seat in session.people)
    late = session._replace(game=session.game.with_round(last.rewind(moves)))
    with browser.new_page() as page:
        TablePage(page, host.url).open(stored(late))
        page.wait_for_selector("html[data-offline=ready]", state="attached")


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
