"""A challenge carries a result, and ends with the two games side by side."""

from random import Random

import pytest

from scout import Game, link
from scout.session import Player
from tests import positions
from tests.web.daily.test_daily import finished, history
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game, played_out
from web.saves.format import Origin, Save, encode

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
    assert f"<Ann>{'1st' if 0 in ANNS.game.winners() else '2nd'} of 2" in ben.text
    assert ("data-card" in ben.frame.html, ben.storage.kept) == (False, {})
    ben.act("accept")
    assert (ben.session.game.deal, ben.session.assisted) == (ANNS.game.deal, False)
    ben.follow_hints(until="game-over")
    ours, theirs = ben.session.game.totals()[0], ANNS.game.totals()[0]
    assert f"Total{ours}{theirs}Place" in ben.reload().text

    ann.follow(challenge_from(ben))
    assert (ann.phase, f"Total{theirs}{ours}Place" in ann.text) == ("challenge", True)
    assert "Your friendWith help" in ann.text
    ann.act("review")
    assert ann.session.game == ben.session.game


def test_a_challenge_on_the_daily_deal_is_played_as_my_daily_game(open_tab):
    tab = open_tab(fragment="#challenge=" + link.pack(finished("2027-01-03")))
    tab.act("accept")
    assert (tab.storage.data["current"], tab.session.assisted) == ("daily-2027-01-03", False)


def test_a_newcomer_is_offered_the_tutorial_and_brought_back(open_tab):
    fragment = "#challenge=" + link.pack(ANNS)
    assert "tutorial" not in open_tab(positions.two_players(), fragment=fragment).values(
        "data-action"
    )
    for link_to, words in ((fragment, "A challenge"), ("#daily=2027-01-02", "Which way up?")):
        tab = open_tab(fragment=link_to)
        assert "New to SCOUT?" in tab.text
        tab.act("tutorial")
        tab.act("back")
        assert words in tab.text


def test_no_mangled_challenge_or_daily_link_raises(open_tab):
    tab, random, refused = open_tab(), Random(1), 0
    unfinished = "#challenge=" + link.pack(positions.two_players())
    for whole in ("#challenge=" + link.pack(ANNS), "#daily=2027-01-02", unfinished):
        for _ in range(40):
            at = random.randrange(len(whole))
            tab.page.context.notice = None
            tab.follow(whole[:at] + random.choice(["", "0", "%", "W", "-", "٣"]) + whole[at + 1 :])
            refused += "damaged" in tab.text
    assert refused > 60


def test_replies_are_kept_and_can_be_seen_again_from_the_list_of_games(open_tab):
    ann = open_tab(ANNS)
    ann.act("next")
    ann.follow(challenge_from(ann))  # her own is no reply
    for way, name in enumerate(["Ben", "Cy"], 2):
        game = played_out(Game.start(ANNS.game.deal), way)
        reply = ANNS._replace(game=game, players=(Player(name), ANNS.players[1]))
        ann.follow("#challenge=" + link.pack(reply))
    assert "YouBenCyRound" in ann.text
    later = open_tab(storage=ann.storage)
    assert "YouBenCyRound" in later.text
    for press in [("games",), ("open", "g"), ("share",)]:
        later.act(*press)
    assert "YouBenCyRound" in later.text


@pytest.mark.parametrize("origin", [Origin.NEW, Origin.PRACTICE, None])
def test_a_review_offers_a_challenge_if_the_game_was_mine(open_tab, origin):
    mine = {"past:g": encode(Save("g", ANNS, closed=True, origin=origin), 0)} if origin else {}
    tab = open_tab(storage=MemoryStorage(mine))
    tab.act("open", "g") if origin else tab.follow("#game=" + link.pack(ANNS))
    tab.act("share")
    assert (tab.phase, "challenge" in tab.values("data-value")) == ("review", origin is Origin.NEW)


def test_a_daily_challenge_names_its_deal_and_its_sender(open_tab):
    storage = history("2027-01-03")
    storage.data["settings"] = '{"lineup": {"name0": "Ann", "players": "3"}}'
    tab = open_tab(storage=storage)
    tab.act("daily", settle=False)
    assert "AnnDaily deal no. 3" in open_tab(fragment=challenge_from(tab)).text
    tab.act("sign", {"name": "Annie "}, settle=False)
    assert "Annie " in tab.values("value")
    assert "AnnieDaily" in open_tab(fragment=challenge_from(tab)).text
    assert dict(tab.page.context.settings.lineup) == {"name0": "Annie ", "players": "3"}
    tab.follow(tab.clipboard)
    assert "side by sideYouRound" in tab.text
