import re

from scout import Game
from tools.harness.games import finished_game, long_round


def cards_in(text):
    return set(re.findall(r"\d+/\d+", text))


def test_a_game_says_where_it_stands():
    assert repr(Game.new(2, 1)) == "<Game: 2 players, round 1, keeping or flipping, totals (0, 0)>"
    game = finished_game(5, 1).game
    assert repr(game) == f"<Game: 5 players, round 5, game over, totals {game.totals()}>"
    assert len(cards_in(str(Game.new(5, 1)))) == 45


def test_a_view_prints_the_cards_that_its_seat_has_seen_and_no_others():
    game = long_round(5).game
    view = game.view(0)
    own = {str(card) for card in view.hand + view.public.table}
    scouted = {str(card) for seat in view.public.seats for card in seat.hand if card}
    assert cards_in(repr(view)) == own
    assert cards_in(str(view)) == own | scouted != own
