import pytest

from scout import Scout, ScoutAndShow
from scout.coach.decisions import decisions
from tests import positions
from tools.harness.games import finished_game
from web.table.prompts import prompt
from web.table.selection import Selection


def test_undo_and_the_same_move_get_the_same_replies(open_tab):
    tab = open_tab(positions.to_beat_a_run())
    before = tab.session.game
    replies = []
    for _ in range(2):
        tab.select("left 0", "gap 0")
        tab.act("confirm")
        replies.append(tab.session.game.round.log)
        tab.act("undo")
        assert tab.session.game == before
    assert replies[0] == replies[1]
    assert len(replies[0]) > 2
    assert tab.session.assisted


def test_a_hint_plays_nothing_and_marks_the_game_for_good(open_tab):
    tab = open_tab(positions.to_beat_a_run())
    before = tab.session
    assert not before.assisted
    tab.act("hint")
    assert tab.session.game == before.game
    assert open_tab(storage=tab.storage).session.assisted


def test_each_move_is_announced_once(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.follow_hints(until="round-over")
    moves = [text for text in tab.said if ": showed" in text or ": scouted" in text]
    assert len(moves) == len(tab.session.game.round.log)


def test_a_failed_worker_is_reported_and_no_other_bot_stands_in(open_tab):
    tab = open_tab(positions.dealt("", "", "", first=1))
    tab.broken = "no weights"
    tab.act("keep")
    assert (tab.phase, tab.session.game.round.log) == ("waiting", ())
    assert "The bots have stopped working: no weights" in tab.text
    tab.broken = ""
    tab.act("retry")
    assert tab.phase == "turn"
    assert "stopped working" not in tab.text


def test_bots_alone_can_be_paused_and_stepped(open_tab):
    tab = open_tab()
    tab.act("start", {"players": "3", "seat0": "easy"}, settle=False)
    tab.act("pause")
    for moves in range(3):
        assert len(tab.session.game.round.log) == moves
        tab.act("step")
    tab.act("pause")
    assert tab.phase == "round-over"


def test_the_final_screen_sums_the_rounds_and_names_every_winner(open_tab):
    tied = next(s for n in range(999) if len((s := finished_game(3, n)).game.winners()) == 2)
    tab = open_tab(tied)
    tab.act("next")
    for shown in (tab, open_tab(storage=tab.storage)):
        assert shown.phase == "game-over"
        sums = [sum(scores) for scores in zip(*tied.game.scores(), strict=True)]
        assert list(map(int, shown.values("data-total"))) == sorted(sums, reverse=True)
        names = ", ".join(("Ann", "Fox", "Owl")[seat] for seat in tied.game.winners())
        assert f"A shared win: {names}" in shown.text


def test_switches_silence_sound_and_vibration(open_tab):
    for form, heard in (({"sound": "on", "vibration": "on"}, True), ({}, False)):
        tab = open_tab(positions.dealt("", "", "", first=1))
        tab.act("sheet", "settings")
        tab.act("settings", form)
        tab = open_tab(storage=tab.storage)
        tab.act("keep")
        assert {"show", "turn", "vibration"} <= set(tab.sounds) if heard else tab.sounds == []


def test_back_leaves_the_tutorial_for_the_game_in_progress(open_tab):
    tab = open_tab(positions.two_players())
    tab.act("tutorial")
    tab.act("flip")
    tab.act("back")
    assert tab.session == positions.two_players()


def test_nobody_is_told_that_it_is_their_turn_while_bots_keep_or_flip(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.broken = "they are held at their flip"
    tab.act("keep")
    tab.act("read")
    assert tab.phase == "waiting"
    assert "Still choosing which way up: Fox" in tab.text
    assert "Your turn" not in tab.text + tab.said[-1]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_button_says_that_a_set_cannot_be_beaten_only_when_no_move_beats_it(players):
    said = set()
    for seed in range(8):
        game = finished_game(players, seed).game
        for view, _move in decisions(game, 0)[1:]:
            words = prompt(view, Selection()).button
            kinds = {type(move) for move in view.legal_moves()}
            assert ("cannot beat" in words) == (kinds == {Scout})
            assert ("Scout & Show" in words) == (kinds == {Scout, ScoutAndShow})
            said.add(words)
    assert len(said) >= 3


def test_a_hint_follows_a_change_of_language(open_tab, monkeypatch):
    tab = open_tab(positions.dealt("", "", ""))
    tab.act("hint")
    monkeypatch.setattr("web.words.advice._", lambda words: f"«{words}»")
    tab.act("sheet", "menu")
    assert "«" in tab.text


def test_a_hand_with_no_set_is_offered_its_single_cards_on_an_empty_table(open_tab):
    hand = "1/2 3/1 5/1 7/1 9/1 2/3 4/2 6/2 8/2"
    tab = open_tab(positions.played(positions.dealt(hand, "", "", "", "")))
    assert tab.values("data-pick") == ["show"] * 9
