"""The service worker: offline play, updates, and neighbours on the same origin."""

import json
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tools.site import sources
from tools.site.build import build
from tools.site.sources import FEATURES
from web.words.text import LANGUAGES

FLIP = {"ask": "flip", "players": 5, "seat": 0, "first": 0, "seed": 1}
HAND = [[1, number] for number in range(2, 11)]


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A second build, with a change to the page's Python."""
    folder = tmp_path_factory.mktemp("next-site")
    page = sources.page() | {"web/news.py": b"VERSION = 2\n"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "page", lambda: page)
        build(folder)
    return folder


def visit(page, url):
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    return version(page)


def version(page):
    return page.get_attribute("html", "data-version")


def play_until_my_turn(page):
    page.click("[data-action=start]")
    page.click("[data-action=keep]")
    expect(page.locator("html")).to_have_attribute("data-phase", "turn")


def hand(page):
    return page.locator("[data-zone=hand] [data-card]").evaluate_all(
        "cards => cards.map((card) => card.dataset.card)"
    )


def ask(page, bot):
    line = json.dumps(FLIP | {"bot": bot, "hand": HAND})
    return json.loads(page.evaluate("line => scout.site.think(line)", line))


def test_after_one_visit_everything_works_with_the_server_stopped(new_context, host, problems):
    page = new_context(locale="lt-LT").new_page()
    visit(page, host.url)
    expect(page.locator(".offline-ready")).to_be_visible()
    assert "flip" in ask(page, "medium")
    large = Counter(path for path in host.requests if path.endswith((".wasm", "stdlib.zip")))
    assert list(large.values()) == [1, 1]

    problems.expect("fetching the script")  # the browser's look for an update
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, host.url + "index.html?source=home-screen")
    play_until_my_turn(page)
    assert "flip" in ask(page, "master")
    styles = "document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]).length"
    assert page.evaluate(styles) == 0
    assert page.evaluate(f"scout.site.load('pad').then(() => {styles})") > 10
    for feature in FEATURES:
        page.evaluate("(feature) => scout.site.load(feature).then(() => null)", feature)
    for language in LANGUAGES.keys() - {"en"}:
        assert page.evaluate("async (code) => (await scout.site.catalog(code)).length", language)


def test_the_site_can_be_installed(page, url):
    visit(page, url)
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == url


def test_an_update_is_offered_keeps_the_game_and_spares_other_tabs(context, host, site, next_site):
    page, other = context.new_page(), context.new_page()
    old = visit(page, host.url)
    play_until_my_turn(page)
    cards = hand(page)

    host.deploy(next_site)
    host.requests.clear()
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert visit(page, host.url) == old
    expect(page.locator("[data-action=update]")).to_be_visible()
    assert visit(other, host.url) == old
    expect(other.locator("[data-action=update]")).to_be_visible()

    page.click("[data-action=update]")
    with page.expect_navigation():
        page.click("[data-action=accept]")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert version(page) != old
    assert hand(page) == cards
    fetched = {path.removeprefix(host.path).split("/")[0] for path in host.requests}
    assert fetched.isdisjoint(folder.name for folder in site.glob("*-*"))
    assert not any(name.startswith(("pyodide-", "pyscript-")) for name in fetched)

    # The server no longer has the old version, but the tab that runs it still finds its files.
    assert version(other) == old
    assert other.evaluate("async () => (await scout.site.catalog('nl')).length")
    other.close()
    visit(page, host.url)
    assert page.evaluate("caches.keys()") == [f"scout:{host.path}:{version(page)}"]


@pytest.mark.parametrize("stale", ["index.html", "page-*/page.zip"])
def test_a_deploy_with_one_stale_file_is_refused_whole(
    page, host, site, next_site, tmp_path, problems, stale
):
    problems.expect("integrity")
    old = visit(page, host.url)
    shutil.copytree(next_site, tmp_path, dirs_exist_ok=True)
    shutil.copy(next(site.glob(stale)), next(tmp_path.glob(stale)))
    host.deploy(tmp_path)
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => (installing.onstatechange = done));
      return installing.state;
    }""")
    assert outcome == "redundant"
    assert visit(page, host.url) == old

    host.deploy(next_site)  # the stale file is in the HTTP cache by now
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("[data-action=update]")).to_be_visible()


def test_copies_on_one_origin_keep_apart_and_survive_losing_their_cache(
    page, host, next_site, problems
):
    host.sites[host.path + "beta/"] = next_site
    first = visit(page, host.url)
    page.evaluate("caches.open('a neighbour')")
    play_until_my_turn(page)
    assert visit(page, host.url + "beta/") != first
    expect(page.locator("html")).to_have_attribute("data-phase", "setup")
    assert len(page.evaluate("caches.keys()")) == 3

    page.evaluate("name => caches.delete(name)", f"scout:{host.path}:{first}")
    assert visit(page, host.url) == first
    assert len(page.evaluate("caches.keys()")) == 3
    problems.expect("fetching the script")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, host.url)
    expect(page.locator("html")).to_have_attribute("data-phase", "turn")
