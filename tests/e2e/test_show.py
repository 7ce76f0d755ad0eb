"""Motion: what is cheered, and what can be skipped."""

import pytest
from playwright.sync_api import expect

from tests import positions

LANDING = "() => document.querySelector('.results').getAnimations({ subtree: true }).length"
COUNT_CONFETTI = """() => {
  globalThis.pieces = 0;
  new MutationObserver((changes) => {
    pieces += changes.filter(({ addedNodes }) => addedNodes[0]?.matches(".confetti")).length;
  }).observe(document.body, { childList: true });
}"""


def test_only_a_big_show_is_cheered(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    table.page.evaluate(COUNT_CONFETTI)
    # Each in one task, so that no bot answers in between.
    show = """(last) => {
      document.querySelector('[data-place="3"]').click();
      document.querySelector(`[data-place="${last}"]`).click();
      document.getElementById("confirm").click();
      return new Promise((resolve) => setTimeout(() => resolve(pieces), 600));
    }"""
    assert table.page.evaluate(show, 6) == 20
    expect(table.page.locator(".confetti")).to_have_count(0)
    table.press("undo")
    table.page.evaluate("pieces = 0")
    assert table.page.evaluate(show, 5) == 0


def test_captured_cards_fly_off_from_where_they_lay(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    table.press("select", "span 3 6")
    lay, flew = table.page.evaluate("""() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((card) => card.getBoundingClientRect())
        .flatMap(({ x, y, width, height }) => [x, y, width, height]);
      const lay = boxes(".shown .card");
      document.getElementById("confirm").click();
      return [lay, boxes(".ghost")];
    }""")
    assert len(lay) == 3 * 4
    assert flew == pytest.approx(lay, abs=0.5)
    expect(table.page.locator(".ghost")).to_have_count(0)


def test_a_key_brings_the_scores_down_at_once(sit):
    table = sit(positions.about_to_end())
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # however slow the machine is
    for action in (("select", "left 0"), ("select", "gap 0"), ("confirm",)):
        table.button(*action).dispatch_event("click")
    table.until("round-over")
    assert table.page.evaluate(LANDING) > 10
    table.page.keyboard.press("Shift")
    assert table.page.evaluate(LANDING) == 0
