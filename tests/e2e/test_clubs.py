"""A club's whole game, in separate browser profiles, through real relays on this machine."""

from playwright.sync_api import expect

from tests.e2e.test_online import frames, relays  # noqa: F401
from tools.harness import friends
from tools.harness.hits import missed_buttons


def test_a_club_s_game_counts_for_every_member(sit, relays, host):  # noqa: F811
    ann, bob = sit(speed="fast"), sit(speed="fast")
    sent = frames(ann)
    assert not [path for path in host.requests if "clubs" in path]
    ann.press("club")
    link = ann.page.get_attribute("[data-invitation]", "data-invitation")
    ann.page.fill("input[name=name]", "Annabelle")
    ann.page.fill("input[name=club]", "Tuesdays")
    assert missed_buttons(ann.page) == []
    ann.press("save-names")
    bob.visit(link[link.index("#") :])
    bob.page.fill("input[name=name]", "Bartholomew")
    bob.press("sit")
    bob.until("club")

    ann.press("club-table")
    bob.press("join-table")
    bob.until("lobby")
    ann.press("start")
    friends.play([ann, bob])
    for person in ann, bob:
        person.press("back")
        expect(person.page.locator("[data-standing]")).to_have_count(2)
    rows = [each.page.locator("[data-standing]").all_inner_texts() for each in (ann, bob)]
    assert rows[0] == rows[1]
    assert missed_buttons(bob.page) == []
    bob.press("review")
    expect(bob.page.locator("[data-loss]").first).to_be_attached()
    for secret in "Annabelle", "Bartholomew", "Tuesdays", link[-40:]:
        assert secret not in "".join(sent)
