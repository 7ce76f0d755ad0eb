"""A phone freezes a hidden page, and when it wakes, every timer that is due fires at once."""

from tools.harness.table import TablePage


def test_a_page_that_is_frozen_while_the_bots_think_plays_on(page, url):
    page.clock.install()
    table = TablePage(page, url).visit()
    lifecycle = page.context.new_cdp_session(page)
    table.button("start").click()  # the worker is now starting, and owes an answer
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    page.wait_for_timeout(500)
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    page.clock.fast_forward(3_600_000)

    table.follow_hints(until="turn")
    assert len(page.workers) == 1
    assert "30 seconds" not in page.inner_text("body")
    assert table.saved().game.round.oriented
