"""The pad's arithmetic and its doubts, held against rounds that the engine has played."""

from random import Random

import pytest

from scout.rules.deal import deal
from scout.rules.game import Game
from scout.rules.moves import Scout, Show
from scout.rules.turn import legal_moves
from scout.scoresheet.doubts import Doubt, Why, doubts
from scout.scoresheet.sheet import PlayerScore, RoundScores, ScoreSheet


def played(players, seed):
    """Its hands are sorted, since only long sets give both endings at every size of table."""
    random, dealt = Random(seed), deal(players, seed)
    rounds = tuple(tuple(tuple(sorted(hand)) for hand in hands) for hands in dealt.rounds)
    game = Game.start(dealt._replace(rounds=rounds))
    while not game.over:
        if game.round.over:
            game = game.next_round()
        for seat in range(players):
            game = game.orient(seat, False)
        while not game.round.over:
            public, hands = game.round.position
            moves = legal_moves(public, hands[public.turn])
            shows = [move for move in moves if isinstance(move, Show)]
            scouts = [move for move in moves if isinstance(move, Scout)]
            if scouts and random.random() < seed % 4 / 5:
                game = game.play(random.choice(scouts if random.random() < 0.9 else moves))
            elif shows:
                game = game.play(random.choice([min, max])(shows, key=lambda show: show.count))
            else:
                game = game.play(random.choice(moves))
    return game


def counted(public):
    lines = tuple(PlayerScore(seat.captured, seat.chips, len(seat.hand)) for seat in public.seats)
    return RoundScores(lines, public.ending, public.owner)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_real_game_gets_the_engines_scores_and_raises_no_doubt(players):
    endings = set()
    for seed in range(16):
        game = played(players, seed)
        sheet = ScoreSheet(
            tuple(counted(each.position.public) for each in game.rounds), game.deal.first
        )
        assert (tuple(sheet.scores()), sheet.totals()) == (game.scores(), game.totals())
        assert [sheet.starter(n) for n in range(players)] == [each.first for each in game.rounds]
        assert sheet.due() is None
        for tally in sheet.tallies:
            endings.add(tally.ending)
            bare = RoundScores(
                tuple(PlayerScore(score=score) for score in tally.scores()), "unsaid"
            )
            mixed = tally._replace(lines=(bare.lines[0], *tally.lines[1:]))
            assert doubts(tally) == doubts(bare) == doubts(mixed) == []
            assert bare.scores() == mixed.scores() == tally.scores()
    assert endings == {"emptied", "unbeaten"}


def tally(ending, *lines):
    return RoundScores(tuple(PlayerScore(*line) for line in lines), ending, 0)


def test_a_round_counts_only_when_it_is_whole():
    whole, half = tally("unbeaten", (2, 2), (3, 0, 3)), tally("unbeaten", (2, 2), (3, 0))
    assert (whole.scores(), half.scores(), half.score(0)) == ((4, 0), None, 4)
    sheet = ScoreSheet((half, whole), 1)
    assert (sheet.due(), sheet.totals()) == (0, (4, 0))
    assert sheet._replace(stopped=True).due() is None
    assert ScoreSheet((half, half), 1, stopped=True).due() == 0


@pytest.mark.parametrize(
    ("ending", "lines", "expected"),
    [
        ("emptied", [(20, 1), (9, 1, 2), (3, 1, 2)], (Why.TOO_MANY_CARDS, None, 36, 35)),
        ("emptied", [(10, 1), (9, 1, 2), (3, 1, 2)], (Why.TOO_FEW_CARDS, None, 26, 27)),
        ("emptied", [(20, 1), (9, 1, 0), (3, 1, 2)], (Why.EMPTY_HAND, 1)),
        ("emptied", [(9, 1), (0, 4, 15), (3, 1, 2)], (Why.HAND_TOO_BIG, 1, 15, 14)),
        ("unbeaten", [(9, 1), (0, 4, 5), (3, 1, 2)], (Why.TOO_FEW_CHIPS, 0, 1, 2)),
        ("emptied", [(9, 4), (5, 0, 5)], (Why.TOO_MANY_CHIPS, 0, 4, 3)),
        ("emptied", [(3, 3), (0, 2, 13)], (Why.HAND_TOO_BIG, 1, 13, 12)),
        ("unbeaten", [(2, 2), (3, 1, 3)], (Why.NOT_STUCK, 1, 1)),
        ("unsaid", [(0, 0, 0, 25), (0, 0, 0, -14)], (Why.SCORE, 0, 25)),
    ],
)
def test_a_count_that_the_deck_cannot_give_is_doubted_and_still_scored(ending, lines, expected):
    entered = tally(ending, *lines)
    assert doubts(entered) == [Doubt(*expected)]
    assert entered.scores()
