from playwright.sync_api import expect

from tests.e2e.test_access import AXE
from tools.harness.hits import missed_buttons

VIOLATIONS = """async () => (await axe.run()).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""


def test_the_board_works_offline_by_taps_and_by_keys(sit):
    size = {"width": 320, "height": 568}
    table = sit(service_workers="allow", viewport=size, reduced_motion="reduce")
    page = table.page
    page.context.add_init_script(AXE)
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    page.goto("about:blank")
    table.visit("#analysis").until("analysis")

    faults = []

    def inspect():
        faults.extend(missed_buttons(page) + page.evaluate(VIOLATIONS))

    for number in (7, 7, 7, 1, 4, 5, 6, 10, 2, 3, 9):  # no repeat is taken for a double tap
        table.button("number", str(number)).click()
    table.button("point", "1 0").click()
    page.keyboard.type("89/63")
    assert table.cards("hand")[:4] == ["7", "7", "7", "1"]
    assert table.cards("table") == ["8/6", "9/3"]
    assert page.evaluate("scrollY") == 0
    inspect()
    page.keyboard.press("d")
    expect(page.locator("[data-lead]")).to_have_count(4)
    inspect()
    table.press("sheet", "players")
    page.select_option("#size1", "3")
    inspect()
    page.keyboard.press("Escape")
    expect(page.locator(".others")).to_contain_text("3")
    table.press("play", "0")
    expect(page.locator(".reply")).to_be_in_viewport()
    inspect()
    table.press("play-out")
    table.until("turn", "round-over")
    assert faults == []
