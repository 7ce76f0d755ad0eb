"""One player in two browser profiles, through real relays on this machine."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_access import AXE
from tests.e2e.test_online import relays  # noqa: F401
from tools.harness import friends
from tools.harness.games import finished_game
from tools.harness.hits import missed_buttons
from tools.harness.table import stored

WINDOWS = [(320, 568), (568, 320), (1366, 800), (360, 640)]


def check_screen(page):
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        assert not missed_buttons(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate(AXE)
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []


@pytest.mark.usefixtures("relays")
def test_a_second_device_is_paired_and_either_moves(sit):
    phone, laptop = sit(speed="fast"), sit(speed="fast")
    laptop.store(stored(finished_game(2, 1)) | {"current": None})
    phone.press("sheet", "menu")
    phone.press("sheet", "profile")
    phone.page.fill("#nickname", "Ann")
    phone.page.check("#face-seal")
    check_screen(phone.page)
    phone.press("keep-profile")
    friends.start(phone, [], bots=1)
    phone.press("keep")
    phone.until("turn")

    phone.visit("#pair")
    link = phone.page.get_attribute("[data-pairing]", "data-pairing")
    check_screen(phone.page)
    laptop.visit(link[link.index("#") :]).until("accept-pairing")
    check_screen(laptop.page)
    laptop.press("confirm")
    for device in phone, laptop:
        device.page.wait_for_selector('[data-devices="1"]')
    check_screen(laptop.page)
    phone.page.wait_for_function("key => key in localStorage", arg=phone.prefix + "past:g")

    for device in phone, laptop:
        device.press("home")
        device.press("open-table")
    expect(laptop.page.locator(".seat .as-seal")).to_have_count(1)
    for mover, other in (laptop, phone), (phone, laptop):
        mover.until("turn")
        before = mover.cards("hand")
        friends.act(mover)
        hand = other.page.locator("[data-zone=hand] [data-card]")
        expect(hand).not_to_have_count(len(before))
        assert other.cards("hand") == mover.cards("hand")
