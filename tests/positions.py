"""Real games, from full deals, that reach the positions that the page's tests need."""

from random import Random

from scout import Game, Scout, Show
from scout.notation import parse_cards, parse_move
from scout.rules.cards import HAND_SIZE, deck
from scout.rules.deal import Deal, deal
from scout.session import Player, Session

ANN, BOB, BOT = Player("Ann"), Player("Bob"), Player("", "medium")


def dealt(*hands, first=0, players=None):
    """Hands that begin with these cards and are filled up from the deck; nobody has flipped."""
    given = [parse_cards(hand) for hand in hands]
    used = {card.upright() for hand in given for card in hand}
    rest = [card for card in deck(len(hands)) if card not in used]
    Random(1).shuffle(rest)
    size = HAND_SIZE[len(hands)]
    full = tuple(hand + tuple(rest.pop() for _ in range(size - len(hand))) for hand in given)
    later = (tuple(rest[:size]), tuple(rest[size:])) if len(hands) == 2 else None
    rounds = (full, later) if later else (full, *deal(len(hands), 1).rounds[1:])
    game = Game.start(deal(len(hands), 1)._replace(first=first, rounds=rounds))
    return Session(game, players or (ANN, *[BOT] * (len(hands) - 1)), seed=1)


def view_after(hands, *moves):
    """What the seat to move sees, after these moves from exactly these hands."""
    game = Game.start(Deal(0, (tuple(map(parse_cards, hands)),)))
    for seat in range(len(hands)):
        game = game.orient(seat, False)
    for move in moves:
        game = game.play(parse_move(move))
    return game.view(game.turn)


def played(session, *moves):
    """Everyone keeps their hand, and then these moves are made."""
    while not session.game.round.oriented:
        session = session.decide(False)
    for move in moves:
        session = session.decide(move)
    return session


def to_beat_a_run():
    """Ann, to move, holds 5 7 8 2 2 2 2 …; the table is 3/10 4/8 5/6."""
    session = dealt("5/1 7/1 8/1 2/1 2/3 2/4 2/5 9/1 6/1 9/3 6/3", "", "", "3/10 4/8 5/6", first=3)
    return played(session, Show(0, 3))


def no_show_possible():
    """Ann, to move, holds 2/4 6/5; the table is 9/1 9/2 9/3."""
    session = dealt("1/2 1/3 1/4 2/3 2/5 2/6 8/1 2/4 6/5", "", "", "", "3/4 3/5 9/1 9/2 9/3")
    take, single = Scout("left", False, 0), Show(0, 1)
    lap = (Show(0, 3), take, take, take, single)
    return played(session, *lap, *lap, single, take, single, take, Show(0, 3))


def two_players():
    """Two players. Ann is to move, with three chips; the table is 9/1 9/2 9/3."""
    return played(dealt("2/4 6/5", "9/1 9/2 9/3", first=1), Show(0, 3))


def about_to_end():
    """Three players. If Ann, who is to move, scouts, the round ends."""
    session = dealt("", "5/1 5/2 5/3", "", first=1)
    return played(session, Show(0, 3), Scout("left", False, 0))


def big_hand(cards):
    """Four players. Ann, to move, has scouted until she holds this many cards (at most 21)."""
    take, single = Scout("left", False, 5), Show(0, 1)
    laps = (take, single, take, single) * (cards - 11)
    return played(dealt("", "", "", "", first=3), single, *laps)
