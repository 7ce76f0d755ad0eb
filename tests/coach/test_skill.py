from random import Random

import pytest

from scout import Game, MalformedError, Scout, ScoutAndShow, Show, record
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.coach.skill import (
    MEAN_LOSS,
    TOP,
    Kind,
    Rank,
    Rating,
    form,
    kind,
    next_rank,
    rank,
    skill,
    weakest,
)
from scout.protocol import answer
from scout.review import flip_hint, hint, rate
from tests import positions
from tools.harness.games import finished_game


class Follower(OwnBot):
    def flip(self, view, seed):
        return flip_hint(view)

    def move(self, view, seed):
        return hint(view)


def rating(figure, decisions=20, losses=(0,) * 6):
    return Rating(figure, 0.0, decisions, losses)


@pytest.mark.parametrize("players", MEAN_LOSS)
def test_each_level_has_a_rank_of_its_own_and_the_scale_has_ends(players):
    figures = [skill(loss, players) for loss in MEAN_LOSS[players]]
    assert figures == [25, 50, 75, 100]
    assert len(set(map(rank, figures))) == len(figures)
    assert (skill(0, players), skill(99, players)) == (TOP, 0)


def test_a_rank_goes_by_the_figure_as_it_is_shown():
    assert (rank(0), next_rank(0)) == (Rank.STAGEHAND, Rank.APPRENTICE)
    assert (rank(39.4), next_rank(39.4)) == (Rank.APPRENTICE, Rank.JUGGLER)
    assert (rank(39.6), next_rank(39.6)) == (Rank.JUGGLER, Rank.TRAPEZE_ARTIST)
    assert (rank(TOP), next_rank(TOP)) == (Rank.RINGMASTER, None)


def test_skill_tells_players_apart_and_luck_only_their_cards():
    bots = [Follower("hard"), OwnBot("easy"), OwnBot("medium")]
    game, swapped = (play_game(Game.new(3, 5), seats, Random(1)) for seats in (bots, bots[::-1]))
    best, worst, middling = ratings = [rate(game, seat) for seat in range(3)]
    assert TOP == best.skill > middling.skill > worst.skill
    assert not any(best.losses)
    assert sum(each.luck for each in ratings) == pytest.approx(0, abs=0.2)
    assert rate(swapped, 0).luck == best.luck != 0


def test_the_protocol_rates_a_record():
    session = finished_game(2, 1)
    request = {"ask": "rate", "record": record.write(session), "seat": 1}
    assert answer(request) == rate(session.game, 1)._asdict()
    assert "seat" in answer(request | {"seat": 2})["error"]
    with pytest.raises(MalformedError):
        rate(Game.new(2, 1), 0)


def test_form_is_of_recent_games_and_surer_with_more():
    one, ten = form([rating(60)]), form([rating(0)] * 50 + [rating(55), rating(65)] * 5)
    assert one.skill == ten.skill == 60
    assert one.margin > 3 * ten.margin > 0
    assert form([rating(40, 10), rating(80, 30)]).skill == 70


def test_the_weakest_kind_lost_most_in_all():
    games = [rating(50, losses=(5, 0, 0, 0, 3, 0)), rating(50, losses=(0, 0, 0, 0, 3, 0))]
    assert weakest(games) == (Kind.WHICH_SHOW, 3)


def test_a_loss_is_put_down_to_what_differs():
    view = positions.to_beat_a_run().game.view(0)
    scout, show = Scout("right", True, 1), Show(3, 4)
    assert kind(view, True, False) == Kind.FLIP
    assert kind(view, show, scout) == Kind.SHOW_OR_SCOUT
    assert kind(view, show, Show(3, 3)) == Kind.WHICH_SHOW
    assert kind(view, scout, scout._replace(to=0)) == Kind.WHICH_SCOUT
    assert kind(view, scout, ScoutAndShow(scout, Show(0, 4))) == Kind.SCOUT_AND_SHOW
    view = positions.about_to_end().game.view(0)
    assert kind(view, max(view.legal_moves(), key=lambda m: len(m) == 2), scout) == Kind.ENDING
