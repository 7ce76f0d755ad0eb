"""The score pad and the rules' aids, by real taps on a small phone."""

from playwright.sync_api import expect

from tests.e2e.test_access import AXE
from tools.harness.hits import missed_buttons

SMALL_PHONE = {"width": 320, "height": 568}


def check(page):
    page.evaluate(AXE)
    assert missed_buttons(page) == []
    assert page.evaluate("axe.run().then((found) => found.violations.map((v) => v.id))") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_round_is_entered_without_scrolling_and_a_dispute_is_settled(sit):
    table = sit(viewport=SMALL_PHONE)
    page = table.page
    page.evaluate("location.hash = '#pad'")
    table.until("pad")
    page.locator("#name0").fill("Ann")
    check(page)
    table.press("start")
    table.press("next")
    table.press("ending", "emptied")
    table.press("ender", "1")
    check(page)
    key = table.button("number", "0")
    expect(key).to_be_enabled()
    where = key.bounding_box()
    for number in (9, 2, 3, 12, 1, 4, 4, 6, 5, 3):
        table.button("number", str(number)).click()
        assert key.bounding_box() == where
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    table.visit()
    key.focus()
    for pressed in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(pressed)
    table.press("confirm")
    expect(page.locator("[data-total]")).to_have_text(["8", "13", "2", "6"])
    check(page)

    table.press("sheet", "ruling")
    for action, value in (("add-card", "9"), ("set", "1"), ("add-card", "1"), ("add-card", "1")):
        table.button(action, value).click()
    expect(page.locator(".verdict")).to_contain_text("Yes, that beats it.")
    check(page)

    table.press("back")
    table.press("sheet", "menu")
    table.press("sheet", "rules")
    page.get_by_role("button", name="Two players").click()
    expect(page.get_by_role("heading", name="Two players")).to_be_in_viewport()
    table.press("sheet", "questions")
    expect(page.locator(".questions dt").first).to_be_in_viewport()
    check(page)
