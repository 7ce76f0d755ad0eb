"""What holds at every moment of random play."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from scout import Game, IllegalMoveError, Scout, ScoutAndShow, Show, link, record, wire
from scout.levels import LEVELS
from scout.notation import format_move, parse_move
from scout.rules.cards import turn_over
from scout.rules.deal import Deal
from scout.session import Player, Session, clean_name

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw):
    """A game stopped at any moment: in the flips, in a round, between rounds or at its end."""
    seed = draw(st.integers())
    game, random = Game.new(draw(st.integers(2, 5)), seed), Random(seed)
    for _ in range(draw(st.integers(0, 20) | st.integers(0, 250))):
        if game.over:
            break
        if game.round.over:
            game = game.next_round()
        elif undecided := [seat for seat, flip in enumerate(game.round.flips) if flip is None]:
            game = game.orient(random.choice(undecided), random.random() < 0.5)
        else:
            game = game.play(random.choice(game.round.position.legal_moves()))
    return game


@st.composite
def sessions(draw):
    game = draw(games())
    player = st.builds(Player, st.text().map(clean_name), st.sampled_from([None, *LEVELS]))
    players = draw(st.tuples(*[player] * game.players))
    daily = draw(st.just("") | st.dates().map(str))
    return Session(game, players, draw(st.integers()), draw(st.booleans()), daily)


@quick
@given(games())
def test_cards_are_conserved(game):
    dealt = sorted(card.upright() for hand in game.round.dealt for card in hand)
    for public, hands in game.round.positions():
        cards = [card for place in (*hands, public.table, public.out) for card in place]
        assert sorted(card.upright() for card in cards) == dealt
        assert sum(seat.captured for seat in public.seats) == len(public.out)
        for seat, hand in zip(public.seats, hands, strict=True):
            assert all(known in (None, card) for known, card in zip(seat.hand, hand, strict=True))


@settings(quick, max_examples=25)
@given(games())
def test_listed_moves_are_exactly_the_accepted_ones(game):
    position = game.round.position
    places = range(-1, len(position.hands[game.turn]) + 3)
    ends = ["left"] if len(position.public.table) == 1 else ["left", "right"]
    shows = [Show(start, count) for start in places for count in places if count < 11]
    scouts = [Scout(end, flip, to) for end in ends for flip in (False, True) for to in places]
    accepted = []
    for move in [*shows, *scouts, *(ScoutAndShow(a, b) for a in scouts for b in shows)]:
        with suppress(IllegalMoveError):
            position.play(move)
            accepted.append(move)
    assert sorted(position.legal_moves(), key=repr) == sorted(accepted, key=repr)


@quick
@given(games())
def test_moves_round_trip_as_text_and_as_json(game):
    for move in game.round.position.legal_moves():
        for again in (parse_move(format_move(move)), wire.move_from_json(wire.move_to_json(move))):
            assert (type(again), again) == (type(move), move)


@quick
@given(sessions())
def test_records_and_links_round_trip(session):
    assert record.read(record.write(session)) == session
    assert link.unpack(link.pack(session)) == session


@quick
@given(games())
def test_a_view_round_trips_as_json(game):
    # The seat to move, since only it can tell that it is stuck.
    view = game.view(game.turn)
    assert wire.view_from_json(wire.view_to_json(view)) == view


@quick
@given(games(), st.integers())
def test_a_view_is_the_same_whatever_is_hidden(game, seed):
    seat, played = game.turn, game.round
    seen = played.position.public.seen()
    hidden = [
        card
        for holder, hand in enumerate(played.dealt)
        for card in hand
        if holder != seat and card.upright() not in seen
    ]
    swap = dict(zip(hidden, turn_over(Random(seed).sample(hidden, len(hidden))), strict=True))
    dealt = tuple(tuple(swap.get(card, card) for card in hand) for hand in played.dealt)
    other = played._replace(dealt=dealt).rewind(len(played.log))
    elsewhere = Game(Deal(game.deal.first, (dealt,) * game.players), game.rounds).with_round(other)
    assert elsewhere.view(seat) == game.view(seat)
