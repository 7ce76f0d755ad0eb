"""The coach, on a phone, with the server stopped."""

import pytest
from playwright.sync_api import expect

from scout import Scout, record
from scout.coach.cost import cost, fall
from scout.coach.decisions import decisions
from scout.review import judge
from tests import positions
from tests.e2e.test_access import AXE
from tools.harness.games import finished_game
from tools.harness.hits import missed_buttons
from tools.harness.table import TablePage
from web.saves.daily import daily_session

FINISHED = finished_game(3, 1)


def verdicts(session):
    rounds = map(session.game.through, range(session.game.players))
    return [judge(*made) for game in rounds for made in decisions(game, 0)]


@pytest.fixture
def offline(sit, host, problems):
    def offline(session=None, **options):
        table = sit(session, service_workers="allow", speed="fast", **options)
        table.page.wait_for_selector("html[data-offline=ready]")
        host.stop()
        problems.expect("fetching the script")  # the browser looks for a new service worker
        return table.visit()

    return offline


def test_the_tutorial_can_be_followed_as_it_is_worded(offline):
    table = offline()
    table.page.get_by_role("button", name="Learn it in two minutes").click()
    table.page.wait_for_timeout(300)
    table.press("flip")
    table.card(4).click()
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("Escape")
    expect(table.page.locator("h1")).to_contain_text("Lesson 2")
    table.card(4).click()
    table.press("confirm")
    expect(table.page.locator(".message")).to_contain_text("follow the lesson")
    for place in (7, 1):  # the 2, and then the 8
        table.until("turn")
        table.card(place).click()
        table.press("confirm")
    for names in (
        ["Pick 1, 1"],
        ["Scout the right card as 6", "Between 5 and 7"],
        ["Scout the left card as 8", "Between 7 and 9", "Pick 4, 5, 6, 7, 8, 9"],
        ["Pick 9, 9, 9"],
    ):
        if table.until("turn", "round-over") == "round-over":
            expect(table.page.locator("main")).to_contain_text("You emptied your hand")
            table.press("next")
        for name in names:
            table.page.get_by_role("button", name=name).click()
        table.press("confirm")
    table.until("round-over")
    expect(table.page.locator("main")).to_contain_text("Nobody beat your set")
    table.press("next")
    table.press("home")
    assert table.phase == "setup"


def test_hints_undo_and_the_tracker(offline):
    table = offline(positions.dealt("", "", "", "3/10 4/8 5/6", first=3), tracker=True)
    table.press("hint")
    expect(table.page.locator(".way.hinted")).to_have_count(1)
    expect(table.page.locator(".message")).to_contain_text(" it. ")
    table.press("keep")
    table.until("turn")
    before = table.saved().game
    table.press("hint")
    expect(table.page.locator(".message.advice")).not_to_have_text("Thinking…")
    table.press("confirm")
    table.press("undo")
    assert (table.saved().game, table.saved().assisted) == (before, True)

    table.follow_hints(until="round-over")
    table.press("undo")
    public = table.saved().game.round.position.public
    known = [str(card.showing) for seat in public.seats[1:] for card in seat.hand if card]
    assert table.page.locator(".fan b").all_inner_texts() == known
    table.press("sheet", "tracker")
    expect(table.page.locator(".pile").first.locator("li")).to_have_count(len(public.out))


def test_review_history_and_playing_on(offline):
    session = finished_game(4, 1)
    table = offline(session)
    for press in [("next",), ("home",), ("games",)]:
        table.press(*press)
    table.page.click("#results summary")
    expect(table.page.get_by_role("row").last).to_contain_text(f"{session.game.totals()[0]}.0")
    table.press("open")
    log = session.game.rounds[0].log
    own = [event for played in session.game.rounds for event in played.log if event.seat == 0]
    expect(table.page.locator("[data-loss]")).to_have_count(len(own), timeout=120_000)
    worst = max((verdict for verdict in verdicts(session) if verdict.mistake), key=cost)
    costliest = table.page.locator(".costliest li", has=table.page.locator(".better .card"))
    expect(costliest).to_have_count(3)
    expect(costliest.first).to_contain_text("{}% → {}%".format(*fall(worst)))
    costliest.last.click()
    expect(table.page.locator(".open-hands")).to_be_in_viewport(ratio=1)
    table.press("overview")
    table.press("learn")
    table.press("hint")
    table.page.locator("#confirm:enabled, .way.hinted").click()
    expect(table.page.locator("dialog")).to_contain_text("A good move")
    table.press("next")
    expect(table.page.locator("h1")).to_contain_text("Mistake 2/")
    table.press("back")
    table.page.locator("[data-loss] button").nth(1).click()
    table.press("play-on")
    assert table.phase == "turn"
    assert table.saved().game.round.log == log[: [n for n, e in enumerate(log) if not e.seat][1]]


def test_from_the_graph_to_a_mistake_and_how_it_is_punished(sit):
    table = sit(finished_game(2, 1), viewport={"width": 320, "height": 568})
    page = table.page

    def check_access():
        page.evaluate(AXE)
        run = "axe.run({ rules: { 'target-size': { enabled: true } } }).then((r) => r.violations)"
        assert (page.evaluate(run), missed_buttons(page)) == ([], [])

    table.press("review")
    expect(page.locator(".study")).to_be_visible(timeout=120_000)
    stops = page.get_by_role("toolbar").get_by_role("button")
    stops.first.focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(stops.nth(1)).to_have_attribute("aria-current", "step")
    expect(stops.nth(1)).to_be_focused()
    stops.and_(page.get_by_role("button", name="chance of winning")).first.click()
    expect(table.button("show-me")).to_be_visible()
    check_access()
    mistake = page.locator(".comment").inner_text()

    table.press("show-me")
    expect(page.locator("#way-on")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Ann")
    check_access()
    page.keyboard.press("End")
    page.reload()
    page.locator("#way-on[data-action=back]").click()
    expect(page.locator(".comment")).to_have_text(mistake, use_inner_text=True)
    assert not page.workers  # nothing had to be thought through again


def test_the_daily_deal_is_the_dates(offline):
    table = offline()
    table.page.clock.set_fixed_time("2031-05-06T12:00:00")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # as on waking
    table.press("daily")
    assert table.saved() == daily_session("2031-05-06")


def test_master_plays_the_same_seat(offline):
    table = offline(finished_game(2, 1))
    table.press("next")
    table.press("rival")
    expect(table.page.locator("#rival")).to_contain_text("Master scored", timeout=180_000)


def test_links_and_records_leave_a_game_in_progress_alone(sit, offline, url, tmp_path):
    sender = sit(FINISHED, permissions=["clipboard-read", "clipboard-write"])
    sender.press("next")
    sender.press("share")
    sender.page.click("#more summary")
    copied = {}
    for what in ("deal", "game", "record"):
        sender.press("copy", what)
        copied[what] = sender.page.evaluate("navigator.clipboard.readText()")
    with sender.page.expect_download() as download:
        sender.press("download-record")
    assert record.read(copied["record"]) == FINISHED

    playing = positions.two_players().decide(Scout("left", False, 0))
    table = offline(playing)
    table.page.goto(copied["game"])
    table.until("review")
    for press in [("back",), ("sheet", "menu"), ("sheet", "settings"), ("sheet", "open")]:
        table.press(*press)
    (tmp_path / "huge.txt").write_text("x" * 1_000_001)
    table.page.get_by_label("Choose a file").set_input_files(tmp_path / "huge.txt")
    expect(table.page.locator(".notice")).to_contain_text("larger than 1 MB")
    table.page.get_by_label("Paste a record").fill(copied["record"][:-20])
    table.press("paste")
    expect(table.page.locator(".notice")).to_contain_text("Line ")
    expect(table.page.get_by_label("Paste a record")).to_have_value(copied["record"][:-20])
    table.page.get_by_label("Choose a file").set_input_files(download.value.path())
    table.until("review")
    assert table.visit().saved() == playing

    fresh = TablePage(table.page.context.new_page(), url).visit(copied["deal"].removeprefix(url))
    assert fresh.saved() == playing
    fresh.press("accept")
    assert fresh.saved().game.deal == FINISHED.game.deal
