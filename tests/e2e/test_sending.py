"""The clipboard and the share sheet, as a browser grants or refuses them."""

import pytest
from playwright.sync_api import expect

from scout import link, record
from tools.harness.games import finished_game

GAME = finished_game(2, 1)
# What iOS allows: a call made while the tap is being handled, and no later.
ONLY_IN_A_TAP = """(refusal) => {
  const take = async (text) => {
    if (event?.type !== "click") throw new DOMException("too late", "NotAllowedError");
    globalThis.taken = text;
    if (refusal) throw new DOMException("refused", refusal);
  };
  navigator.clipboard.writeText = take;
  navigator.share = ({ text }) => take(text);
}"""


@pytest.fixture
def share(sit):
    """Opens a finished game's Share sheet, in a browser that has run `script` first."""

    def share(script="", **options):
        table = sit(GAME, **options)
        if script:
            table.page.add_init_script(script)
            table.visit()
        table.press("next")
        table.press("share")
        table.page.click("#more summary")
        return table

    return share


def test_what_is_copied_can_be_pasted(share):
    table = share(permissions=["clipboard-read", "clipboard-write"])
    table.press("copy", "record")
    expect(table.page.locator(".notice")).to_have_text("Copied.")
    assert record.read(table.page.evaluate("navigator.clipboard.readText()")) == GAME


def test_a_browser_that_forbids_the_clipboard_leaves_the_text_in_a_box(share):
    table = share(permissions=["geolocation"])  # and so nothing else
    table.press("copy", "game")
    expect(table.page.locator(".notice")).to_contain_text("Copy it from the box")
    assert table.page.get_by_label("Text to copy").input_value().startswith(table.url + "#game=")


def test_over_plain_http_there_is_the_box_and_no_button_to_send(share):
    table = share("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    table.press("copy", "record")
    expect(table.page.locator(".notice")).to_contain_text("Copy it from the box")
    assert record.read(table.page.get_by_label("Text to copy").input_value()) == GAME
    expect(table.button("send")).to_have_count(0)


@pytest.mark.parametrize("press", [("copy", "challenge"), ("send",)])
def test_copying_and_sending_begin_while_the_tap_is_being_handled(share, press):
    table = share(f"({ONLY_IN_A_TAP})()")
    table.press(*press)
    assert link.unpack(table.page.evaluate("taken").partition("#challenge=")[2]) == GAME


def test_a_cancelled_share_says_nothing(share):
    table = share(f"({ONLY_IN_A_TAP})('AbortError')")
    table.press("send")
    assert table.page.evaluate("taken")
    expect(table.page.locator(".notice")).to_have_count(0)


def test_a_refused_share_says_so(share):
    table = share(f"({ONLY_IN_A_TAP})('NotAllowedError')")
    table.press("send")
    expect(table.page.locator(".notice")).to_contain_text("Copy it from the box")
