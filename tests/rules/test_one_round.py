"""A game of one round, from the rules to the command line."""

from collections import Counter

import pytest

from scout import Game, IllegalMoveError, link, record
from scout.arena import run
from scout.bots.situation import situation
from scout.cli.report import report
from scout.rules.cards import PLAYER_COUNTS
from scout.wire import view_from_json, view_to_json
from tools.harness.games import played_out, seated


def finished(players, seed=1):
    return seated(played_out(Game.new(players, seed, one_round=True), seed))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_its_round_is_the_last_for_the_rules_and_for_any_bot(players):
    view = Game.new(players, 1, one_round=True).view(0)
    assert (view.round, view.totals) == (players - 1, (0,) * players)
    assert situation(view_from_json(view_to_json(view))).table.rounds_left == 0
    game = finished(players).game
    assert (game.over, game.scores()) == (True, (game.totals(),))
    assert game.view(0).totals == (0,) * players
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.next_round()


def test_every_seat_starts_as_often():
    starts = Counter(Game.new(3, seed, one_round=True).turn for seed in range(600))
    assert all(160 < starts[seat] < 240 for seat in range(3))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_its_record_and_link_are_whole(players):
    for session in finished(players), seated(Game.new(players, 1, one_round=True)):
        assert record.read(record.write(session)) == link.unpack(link.pack(session)) == session


def test_a_reader_of_version_1_refuses_it_as_newer_and_still_reads_a_full_game(monkeypatch):
    monkeypatch.setattr("scout.record.lines.VERSION", 1)
    with pytest.raises(record.RecordError, match="newer version"):
        link.unpack(link.pack(finished(3)))
    assert record.read(record.write(seated(Game.new(3, 1)))).game == Game.new(3, 1)


@pytest.mark.parametrize("line", ["", "Rounds: 2\n", "Rounds: 1\nGuessed: P1 in round 2\n"])
def test_a_record_that_is_wrong_about_its_length_is_refused(line):
    with pytest.raises(record.RecordError):
        record.read(record.write(finished(3)).replace("Rounds: 1\n", line))


def test_the_review_calls_it_round_1(monkeypatch):
    monkeypatch.setattr("scout.coach.weighing.GUESSES", 1)
    lines = [line.strip() for line in report(finished(4))]
    named = [line.partition(",")[0] for line in lines if line.startswith("Round")]
    assert len(named) > 1
    assert set(named) == {"Round 1"}


def test_the_arena_plays_it(tmp_path):
    run("easy", "medium", players=3, games=3, jobs=1, one_round=True, records=tmp_path)
    games = [record.read(path.read_text()).game for path in tmp_path.iterdir()]
    assert [(game.over, len(game.rounds)) for game in games] == [(True, 1)] * 3
