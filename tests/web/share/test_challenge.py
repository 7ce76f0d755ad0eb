"""A challenge carries a result, and ends with the two games side by side."""

from random import Random

from scout import link
from scout.session import Player
from tests import positions
from tests.web.daily.test_daily import finished
from tools.harness.games import finished_game

ANNS = finished_game(2, 1)._replace(players=(Player("<Ann>"), Player("", "easy")))


def challenge_from(tab):
    tab.act("share", settle=False)
    tab.act("copy", "challenge", settle=False)
    return tab.clipboard[tab.clipboard.index("#") :]


def test_both_friends_come_to_see_the_two_games_side_by_side(open_tab):
    ann = open_tab(ANNS)
    ann.act("next")
    sent = challenge_from(ann)
    ben = open_tab(fragment=sent).reload()
    assert f"<Ann>Place {1 if 0 in ANNS.game.winners() else 2} of 2" in ben.text
    assert ("data-card" in ben.frame.html, ben.storage.kept) == (False, {})
    ben.act("accept")
    assert (ben.session.game.deal, ben.session.assisted) == (ANNS.game.deal, False)
    ben.follow_hints(until="game-over")
    ours, theirs = ben.session.game.totals()[0], ANNS.game.totals()[0]
    assert f"Total{ours}{theirs}Place" in ben.reload().text

    ann.follow(challenge_from(ben))
    assert (ann.phase, f"Total{theirs}{ours}Place" in ann.text) == ("challenge", True)
    assert "Your friendAssisted" in ann.text
    ann.act("review")
    assert ann.session.game == ben.session.game


def test_a_challenge_on_the_daily_deal_is_played_as_my_daily_game(open_tab):
    tab = open_tab(fragment="#challenge=" + link.pack(finished("2027-01-03")))
    tab.act("accept")
    assert (tab.storage.data["current"], tab.session.assisted) == ("daily-2027-01-03", False)


def test_a_newcomer_is_offered_the_tutorial_and_brought_back(open_tab):
    fragment = "#challenge=" + link.pack(ANNS)
    assert "tutorial" not in open_tab(positions.duel(), fragment=fragment).values("data-action")
    for link_to, words in ((fragment, "A challenge"), ("#daily=2027-01-02", "Which way up?")):
        tab = open_tab(fragment=link_to)
        assert "New to SCOUT?" in tab.text
        tab.act("tutorial")
        tab.act("back")
        assert words in tab.text


def test_no_mangled_challenge_or_daily_link_raises(open_tab):
    tab, random, refused = open_tab(), Random(1), 0
    unfinished = "#challenge=" + link.pack(positions.duel())
    for whole in ("#challenge=" + link.pack(ANNS), "#daily=2027-01-02", unfinished):
        for _ in range(40):
            at = random.randrange(len(whole))
            tab.page.context.notice = None
            tab.follow(whole[:at] + random.choice(["", "0", "%", "W", "-", "٣"]) + whole[at + 1 :])
            refused += "damaged" in tab.text
    assert refused > 60
