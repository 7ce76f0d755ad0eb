import sys
from random import Random

import pytest

from scout import Game, MalformedError, Scout, Show
from scout.arena import Entrant, EntrantError, Match, Result, referee, run
from scout.arena.match import Outcome

EASY = Entrant("easy")


def program(code):
    return Entrant("Rival", (sys.executable, "-u", "-c", code))


def always(reply):
    return program(f"import sys\nfor line in sys.stdin: print({reply!r})")


def test_an_outside_program_in_two_processes_plays_as_the_same_bot_does_in_one():
    outside = Entrant("easy", (sys.executable, "-m", "scout", "engine"))
    direct = run(Match(EASY, EASY, players=3, games=5, seed=4), jobs=1)
    assert len(direct.outcomes) == 6
    assert run(Match(outside, EASY, players=3, games=5, seed=4), jobs=2).outcomes == direct.outcomes
    assert run(Match(EASY, EASY, players=3, games=5, seed=5), jobs=1).outcomes != direct.outcomes


class Singles:
    """Shows one card and scouts it, for ever."""

    name = "singles"

    def flip(self, view, seed):
        return False

    def move(self, view, seed):
        return Scout("left", False, 0) if view.public.table else Show(0, 1)


def test_an_endless_round_is_scored_as_it_stands_and_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(referee, "LONGEST_ROUND", 6)
    game = referee.play_game(Game.new(3, 1), [Singles()] * 3, Random(1))
    assert game.scores() == ((-11, -11, -11),) * 3
    monkeypatch.setattr("scout.arena.match.start", lambda entrant, timeout: Singles())
    monkeypatch.setattr(Singles, "close", lambda self: None, raising=False)
    assert run(Match(EASY, EASY, players=3, games=3), jobs=1).share == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("entrant", "words"),
    [
        (program("pass"), "died"),
        (Entrant("Rival", ("./no-such-program",)), "could not be started"),
        (
            always('{"flip": true, "move": {"show": {"start": 50, "count": 1}}}'),
            "played an illegal",
        ),
        (always("hello"), "gave an answer that cannot be read"),
        (always('{"flip": 1}'), "gave an answer that cannot be read"),
        (always('{"error": "no"}'), "refused a request: no"),
    ],
)
def test_a_program_that_fails_is_reported_by_name(entrant, words):
    with pytest.raises(EntrantError, match=f"^Rival {words}"):
        run(Match(EASY, entrant, games=1), jobs=1)


def test_a_program_that_hangs_is_reported_by_name_from_a_worker():
    with pytest.raises(EntrantError, match=r"^Rival hung"):
        run(Match(program("import time; time.sleep(60)"), EASY, timeout=0.2), jobs=2)


def test_the_interval_is_wilsons():
    outcomes = (Outcome(1, 0, 0),) * 40 + (Outcome(0, 0, 0),) * 60
    assert Result(Match(EASY, EASY), outcomes).interval() == pytest.approx((0.309, 0.498), abs=1e-3)


def test_entrants_as_text():
    assert Entrant.parse("hard") == Entrant("hard")
    assert Entrant.parse("mine=./bot 'a b' --x=1") == Entrant("mine", ("./bot", "a b", "--x=1"))
    for text in ("wizard", "=./bot", "mine=", "mine='"):
        with pytest.raises(MalformedError):
            Entrant.parse(text)
