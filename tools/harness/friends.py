"""People at an online table, each in a browser profile of their own."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from scout.cli.serve import SiteHandler
from tools.harness.browser import chromium
from tools.harness.host import Answer, Host
from tools.harness.relay import Relay
from tools.harness.table import TablePage
from tools.site.build import build

# Does whatever is up to this person, by the page's hooks alone, and says what the phase was.
# Clicks land far apart, so that none is taken for the double of the last.
ACT = """() => {
  const phase = document.documentElement.dataset.phase;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const click = (element) => element?.dispatchEvent(new MouseEvent("click", {
    bubbles: true, clientX: (window.far = (window.far ?? 0) + 100) }));
  const press = (action) => click(all(`[data-action=${action}]:enabled`)[0]);
  if (phase === "orient") press(Math.random() < 0.5 ? "keep" : "flip");
  if (phase === "round-over") press("next");
  if (phase === "turn") {
    const size = (set) => set.getBoundingClientRect().width;
    const [set] = all("[data-pick=show]").sort((a, b) => size(b) - size(a));
    const [number] = all("[data-pick=scout]");
    click(set ?? number ?? all("[data-place]")[0]);
    if (!set && number) click(all("[data-pick=gap].builds")[0] ?? all("[data-pick=gap]")[0]);
    window.tappedAt = performance.timeOrigin + performance.now();
    press("confirm");
  }
  return phase;
}"""
SLOW_CLOCK = "{ const now = Date.now; Date.now = () => now() - 3_600_000 }"
STUCK_MS = 90_000
_POLL_MS = 100


def invite(host: TablePage) -> str:
    """Opens a table, and returns the fragment of its link."""
    host.press("invite")
    if host.until("naming", "lobby") == "naming":
        host.page.fill("input[name=name]", "Host")
        host.press("sit")
    link = host.page.locator("[data-invitation]").get_attribute("data-invitation") or ""
    return link[link.index("#") :]


def sit(guest: TablePage, fragment: str, name: str) -> None:
    guest.visit(fragment)
    guest.page.fill("input[name=name]", name)
    guest.press("sit")
    guest.until("lobby")


def start(
    host: TablePage, guests: Sequence[TablePage], bots: int = 0, one_round: bool = False
) -> None:
    fragment = invite(host)
    for number, guest in enumerate(guests, 1):
        sit(guest, fragment, f"Guest {number}")
    host.page.wait_for_selector(f".guests .s{len(guests)}")
    if one_round:
        host.page.select_option("#length", "one")
    for _ in range(bots):
        host.press("add-bot")
    host.press("start")
    for person in (host, *guests):
        person.until("orient")


def act(person: TablePage) -> str:
    return str(person.page.evaluate(ACT))


def play(people: Sequence[TablePage], moves: int | None = None) -> None:
    """To the end of the game, or for this many of their moves."""
    idle = 0
    while moves is None or moves > 0:
        phases = [act(person) for person in people]
        if set(phases) == {"game-over"}:
            return
        if moves is not None:
            moves -= phases.count("turn")
        if {"turn", "orient"} & set(phases):
            idle = 0
        else:
            idle += _POLL_MS
            assert idle < STUCK_MS, f"nobody can do anything: {phases}"
            people[0].page.wait_for_timeout(_POLL_MS)


def totals(people: Sequence[TablePage]) -> set[str | None]:
    return {person.page.get_attribute("[data-totals]", "data-totals") for person in people}


def relays_of(site: Path) -> list[Relay]:
    """Those that a site was built for, not yet started. They must all be on this machine."""
    (listed,) = re.findall(
        r'name="relays" content="(.*?)"', (site / "index.html").read_text("utf-8")
    )
    ports = [re.fullmatch(r"ws://127\.0\.0\.1:(\d+)", url) for url in listed.split()]
    if not all(ports):
        raise RuntimeError(
            f"Build {site} with SCOUT_RELAYS=ws://127.0.0.1:7001,ws://127.0.0.1:7002"
        )
    return [Relay(int(port[1])) for port in ports if port]


@contextmanager
def world(
    send: Answer = SiteHandler.do_GET, relay_count: int = 2
) -> Iterator[tuple[Callable[[str], TablePage], list[Relay]]]:
    """A site, its relays, and a way to make a profile whose pages run a given script first."""
    with ExitStack() as stack:
        site = Path(stack.enter_context(TemporaryDirectory()))
        relays = [stack.enter_context(Relay()) for _ in range(relay_count)]
        with patch.dict(os.environ, SCOUT_RELAYS=",".join(relay.url for relay in relays)):
            build(site)
        host, browser = stack.enter_context(Host(site, send=send)), stack.enter_context(chromium())

        def person(script: str) -> TablePage:
            context = browser.new_context(viewport={"width": 390, "height": 844})
            context.add_init_script(script)
            context.set_default_timeout(STUCK_MS)
            return TablePage(context.new_page(), host.url).open({}, speed="fast")

        yield person, relays
