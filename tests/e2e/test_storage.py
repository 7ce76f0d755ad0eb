"""Saves in a real localStorage."""

from playwright.sync_api import expect

from scout import Scout
from tests import positions
from tools.harness.table import TablePage, stored


def test_a_damaged_save_can_be_downloaded_and_a_new_game_starts(page, url):
    table = TablePage(page, url).open({"current": "g", "game:g": "{broken"})
    expect(page.locator(".notice")).to_contain_text("damaged")
    with page.expect_download() as download:
        table.press("download-save")
    assert download.value.path().read_text() == "{broken"
    table.press("start")
    assert table.phase == "orient"
    assert page.evaluate("(key) => localStorage[key]", table.prefix + "game:g") == "{broken"


def test_blocked_storage_is_playable_and_says_so(page, url):
    page.add_init_script(
        "Object.defineProperty(globalThis, 'localStorage',"
        "{ get() { throw new DOMException('Access is denied', 'SecurityError') } })"
    )
    table = TablePage(page, url).visit()
    table.press("start")
    table.press("keep")
    table.until("turn")
    expect(page.get_by_role("button", name="Not being saved")).to_be_visible()


def test_with_storage_full_the_game_in_progress_is_still_saved(sit, url):
    session = positions.two_players()
    table = sit(session)
    table.page.evaluate(
        """() => {
          for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
            try { for (;;) localStorage.setItem(n++, "x".repeat(size)); } catch {}
          }
        }"""
    )
    for press in [("select", "left 0"), ("select", "gap 0"), ("confirm",)]:
        table.press(*press)
    other = TablePage(table.page.context.new_page(), url).visit()
    assert other.cards("hand") == table.cards("hand")
    assert other.saved() == session.decide(Scout("left", False, 0))
    expect(table.page.get_by_role("button", name="Not being saved")).to_have_count(0)
    expect(table.page.get_by_role("button", name="Storage low")).to_be_visible()


def test_two_tabs_follow_each_other(sit, url):
    one = sit(positions.two_players())
    other = TablePage(one.page.context.new_page(), url).visit()
    for mover, watcher, left in ((one, other, 2), (other, one, 1)):
        for press in [("select", "left 0"), ("select", "gap 0"), ("confirm",)]:
            mover.press(*press)
        expect(watcher.page.locator("[data-zone=table] [data-card]")).to_have_count(left)
    assert len(one.saved().game.round.log) == 3


def test_two_copies_on_one_origin_keep_apart(sit, host, site):
    table = sit(positions.two_players())
    host.sites["/games/other/"] = site
    other = TablePage(table.page, host.origin + "/games/other/").visit()
    assert other.phase == "setup"
    other.press("start")
    assert table.visit().saved() == positions.two_players()


def test_a_backup_moves_games_to_another_browser(sit, tmp_path):
    old, new = sit(positions.two_players()), sit()
    for table in (old, new):
        table.press("sheet", "menu")
        table.press("sheet", "settings")
    with old.page.expect_download() as download:
        old.press("export")
    (tmp_path / "bad.json").write_text(stored(positions.two_players())["game:g"])
    for file, words in ((tmp_path / "bad.json", "not a SCOUT"), (download.value.path(), "1 game")):
        new.page.get_by_label("Import a backup").set_input_files(file)
        expect(new.page.locator(".notice")).to_contain_text(words)
    new.press("dismiss")
    new.press("open")
    assert new.saved() == positions.two_players()


def test_midnight_is_noticed_by_the_clock_and_on_waking(new_context, url):
    page = new_context(timezone_id="Asia/Tokyo", service_workers="block").new_page()
    page.clock.install(time="2027-01-06T23:50:00+09:00")
    table = TablePage(page, url).visit()
    expect(table.button("daily")).to_have_attribute("data-value", "2027-01-06")
    page.clock.fast_forward("10:01")
    expect(table.button("daily")).to_have_attribute("data-value", "2027-01-07")
    page.clock.set_system_time("2027-01-09T08:00:00+09:00")  # no timer runs during sleep
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert table.button("daily").get_attribute("data-value") == "2027-01-09"
