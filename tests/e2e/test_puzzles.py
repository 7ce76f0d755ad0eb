from playwright.sync_api import expect

from scout.puzzles import collection


def test_puzzles_work_offline_and_take_the_keyboard(sit):
    table = sit(service_workers="allow")
    page = table.page
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    table.visit()
    table.press("puzzle")
    table.until("puzzle")
    expect(page.locator("h1")).to_have_text("Daily puzzle")
    expect(table.button("confirm")).to_be_disabled()
    page.keyboard.press("h")
    expect(table.button("confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".message")).to_contain_text("Solved!")
    page.wait_for_timeout(300)
    page.keyboard.press("Enter")  # finds no button
    expect(page.locator("#puzzle-result")).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator("h1")).to_have_text("Puzzle")
    hand = table.cards("hand")
    page.reload()
    assert (table.until_loaded().phase, table.cards("hand")) == ("puzzle", hand)
    page.go_back()
    table.until("setup")

    name = next(iter(collection.labels()))
    page.evaluate("(name) => (location.hash = `puzzle=${name}`)", name)
    table.until("puzzle")
    assert table.cards("hand") == list(map(str, collection.get(name).view.hand))
