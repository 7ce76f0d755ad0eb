"""The shell, before Python is up and when it never comes up."""

import json
import shutil
from threading import Event

import pytest
from playwright.sync_api import expect

from scout.cli.serve import SiteHandler
from scout.session import Player
from tools.harness.host import Host
from tools.harness.table import TablePage

WASM = "pyodide.asm.wasm"


def expect_phase(page, phase):
    expect(page.locator("html")).to_have_attribute("data-phase", phase)


@pytest.fixture
def release(host, site):
    """Holds back the second half of the runtime until it is set."""
    release = Event()
    data = next(site.glob(f"*/{WASM}")).read_bytes()

    def slowly(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", "application/wasm")
        handler.send_header("Content-Length", str(len(data)))
        handler.end_headers()
        handler.wfile.write(data[: len(data) // 2])
        release.wait()
        handler.wfile.write(data[len(data) // 2 :])

    host.faults[WASM] = slowly
    yield release
    release.set()


def expect_failure(page, cause):
    expect_phase(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text(cause, use_inner_text=True)
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()


def test_the_form_can_be_filled_in_and_sent_while_python_loads(page, url, release):
    page.goto(url, wait_until="domcontentloaded")
    page.wait_for_function("() => document.getElementById('progress').value > 0.3")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.7
    page.click("#options summary")
    page.check("input[name=players][value='5']", force=True)
    page.click("[data-action=start]")
    expect_phase(page, "loading")

    release.set()
    expect_phase(page, "orient")
    page.click("[data-action=keep]")
    expect(page.locator("[data-zone=hand] [data-card]")).to_have_count(9)  # as five are dealt
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("key", [None, "past:g"])
def test_the_start_button_stays_where_it_is_when_python_takes_over(page, url, release, key):
    if key:
        page.add_init_script(f"localStorage[{TablePage(page, url).prefix + key!r}] = '{{}}'")
    page.goto(url, wait_until="domcontentloaded")
    before = page.locator("[data-action=start]").bounding_box()
    release.set()
    expect_phase(page, "setup")
    assert page.locator("[data-action=start]").bounding_box() == before
    expect(page.locator("[data-action=tour]")).to_have_count(int(bool(key)))


@pytest.mark.parametrize("language", ["en", "de"])  # a translation replaces the form
def test_start_while_loading_keeps_the_remembered_name_and_table(page, url, release, language):
    table, lineup = TablePage(page, url), {"players": "2", "name0": "Zoë", "seat1": "easy"}
    key, stored = table.prefix + "settings", json.dumps({"language": language, "lineup": lineup})
    page.add_init_script(f"localStorage.setItem({key!r}, {json.dumps(stored)})")
    page.goto(url, wait_until="commit")
    page.click("[data-action=start]")
    expect_phase(page, "loading")

    release.set()
    expect_phase(page, "orient")
    assert table.saved().players == (Player("Zoë"), Player("", "easy"))
    kept = json.loads(page.evaluate("(key) => localStorage[key]", key))
    assert lineup.items() < kept["lineup"].items()


@pytest.mark.parametrize(
    ("locale", "stored", "language", "direction", "theme"),
    [
        ("fa-IR", None, "fa", "rtl", None),
        ("fa-IR", json.dumps({"language": "nl", "theme": "dark"}), "nl", "ltr", "dark"),
        ("de-AT", json.dumps({"language": "../x", "theme": ["dark"]}), "de", "ltr", None),
        ("sv-SE", "null", "en", "ltr", None),
        ("ja-JP", "{broken", "ja", "ltr", None),
    ],
)
def test_the_shell_has_the_visitors_language_and_theme_before_python(
    new_context, host, site, release, locale, stored, language, direction, theme
):
    page = new_context(locale=locale).new_page()
    if stored:
        key = f"scout:{host.path}:settings"
        page.add_init_script(f"localStorage.setItem({key!r}, {json.dumps(stored)})")
    page.goto(host.url, wait_until="domcontentloaded")
    expect(page.locator("[data-action=start]")).to_be_visible()

    root = page.locator("html")
    found = [root.get_attribute(name) for name in ("data-phase", "lang", "dir", "data-theme")]
    assert found == ["loading", language, direction, theme]
    fetched = {path.split("/")[-1].split(".")[0] for path in host.requests if "/locales/" in path}
    assert fetched == {language} - {"en"}
    if language != "en":
        shell = json.loads(next(site.glob(f"*/locales/{language}.json")).read_bytes())
        assert page.text_content("#retry") in shell["loading"]


def test_a_browser_without_webassembly_is_told_so(page, url):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(url)
    expect_failure(page, "cannot run WebAssembly")


def test_a_browser_that_is_too_old_is_told_so(page, url):
    page.add_init_script("delete String.prototype.isWellFormed")
    page.goto(url)
    expect_failure(page, "too old")


@pytest.mark.parametrize("file", ["launch.js", "core.js", "pyodide.asm.mjs", WASM, "page.zip"])
def test_a_failed_download_is_explained(page, host, problems, file):
    problems.expect(".")
    host.faults[file] = lambda handler: handler.send_error(503)
    page.goto(host.url)
    expect_failure(page, "could not be downloaded")


def web_page(handler):
    handler.send_response(200)  # and so into the HTTP cache
    handler.send_header("Content-Type", "text/html")
    handler.send_header("Content-Length", "7")
    handler.end_headers()
    handler.wfile.write(b"Sign in")


def cached_error(handler):
    handler.send_response(404)
    handler.send_header("Content-Length", "0")
    handler.end_headers()


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (WASM, web_page, "The wrong file arrived"),
        ("stdlib.zip", web_page, "The wrong file arrived"),
        (WASM, cached_error, "could not be downloaded"),
        ("launch.js", cached_error, "could not be downloaded"),
        ("core.js", web_page, "could not be downloaded"),
    ],
)
def test_trying_again_gets_past_what_the_browser_cached(page, host, problems, file, fault, message):
    problems.expect(".")
    host.faults[file] = fault
    page.goto(host.url)
    expect_failure(page, message)
    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect_phase(page, "setup")


def test_an_exception_in_python_is_shown(page, site, tmp_path, problems):
    problems.expect("No module named")
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    index = tmp_path / "index.html"
    index.write_bytes(index.read_bytes().replace(b"import web.main", b"import web.missing"))
    with Host(tmp_path) as host:
        page.goto(host.url)
        expect_failure(page, "No module named 'web.missing'")


def test_a_stall_counts_only_visible_time_and_is_withdrawn_when_it_ends(page, url, release):
    page.clock.install()
    page.goto(url, wait_until="domcontentloaded")
    page.wait_for_function("() => document.getElementById('progress').value > 0.3")
    page.clock.fast_forward(600_000)  # as on waking: each timer fires once
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.clock.run_for(60_000)
    assert page.get_attribute("html", "data-phase") == "loading"

    page.evaluate("delete document.hidden")
    while page.get_attribute("html", "data-phase") == "loading":
        page.clock.run_for(31_000)
    expect_failure(page, "Nothing has loaded")
    page.evaluate("""() => new MutationObserver(() => {
      const { phase } = document.documentElement.dataset;
      globalThis.after ??= [phase, document.getElementById("failure").hidden];
    }).observe(document.documentElement, { attributeFilter: ["data-phase"] })""")
    release.set()
    expect_phase(page, "setup")
    assert page.evaluate("after") == ["loading", True]


def restored(page, url):
    """Visit, and say whether Python came from the snapshot."""
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return not any(name.endswith("page.zip") for name in fetched)


def test_later_visits_restore_python_and_still_deal_afresh(page, url):
    assert not restored(page, url)
    hands = []
    for _ in range(2):
        assert restored(page, url)
        page.click("[data-action=start]")
        expect_phase(page, "orient")
        hands.append(TablePage(page, url).cards("hand"))
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
    assert hands[0] != hands[1]


def test_a_damaged_snapshot_is_replaced(page, url, problems):
    problems.expect("Snapshot")
    restored(page, url)
    page.evaluate("""async () => {
      const cache = await caches.open(scoutBoot.cacheName);
      const [key] = await cache.keys("snapshot", { ignoreSearch: true });
      await cache.put(key, new Response(new Uint8Array(4096)));
    }""")
    assert not restored(page, url)
    assert restored(page, url)


def test_the_game_starts_with_every_kind_of_storage_blocked(page, url):
    page.add_init_script("""
      const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
      for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
        Object.defineProperty(window, name, { get: refuse, configurable: true });
      }
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    """)
    page.goto(url)
    page.click("[data-action=start]")
    expect_phase(page, "orient")


def test_a_host_that_knows_no_media_type_for_webassembly_will_do(page, host, monkeypatch):
    monkeypatch.setitem(SiteHandler.extensions_map, ".wasm", "application/octet-stream")
    page.goto(host.url + "index.html?from=a-link")
    expect_phase(page, "setup")


def test_the_policy_allows_no_eval_and_no_inline_code(page, url, release, problems):
    problems.expect("Content Security Policy", "CSP violation")
    page.goto(url, wait_until="domcontentloaded")
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert "'unsafe-" not in policy
    with page.expect_console_message(lambda message: "CSP violation" in message.text):
        page.evaluate("setTimeout('document.title = 1')")
    assert page.title() != "1"
