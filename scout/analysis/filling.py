"""Making up what a position leaves out, in a way that agrees with all that it says."""

from random import Random

from scout.analysis.board import Board
from scout.analysis.faults import BoardError, Fault
from scout.rules.cards import Card, Cards, deck
from scout.rules.view import View


def filled(board: Board, random: Random) -> View:
    """One view that the board may stand for, with second numbers and captured cards at random."""
    view, cards, held = board.view(), whole_cards(board, random), len(board.hand)
    seen = {card.upright() for card in cards}
    unseen = [card for card in shuffled(deck(board.players), random) if card not in seen]
    out = unseen[: board.cards_dealt - sum(board.sizes()) - len(board.table)]
    public = view.public._replace(table=cards[held:], out=tuple(sorted(out)))
    return view._replace(hand=cards[:held], public=public)


def whole_cards(board: Board, random: Random) -> Cards:
    """The hand and then the table, each card with both its numbers, and no two the same."""
    cards = list(board.hand + board.table)
    given = {card.upright() for card in cards}
    free = [card for card in shuffled(deck(board.players), random) if card not in given]
    places: dict[Card, int] = {}

    def find_card(at: int, tried: set[Card]) -> bool:
        """Takes one from another place, if that place can find a new one: a bipartite matching."""
        fitting = [card for card in free if cards[at].showing in card]
        for card in sorted(fitting, key=places.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in places or find_card(places[card], tried):
                    places[card] = at
                    return True
        return False

    for at, card in enumerate(cards):
        if not card.other and not find_card(at, set()):
            raise BoardError(Fault.ONE_TOO_MANY, card.showing, at)
    for card, at in places.items():
        cards[at] = card if card.showing == cards[at].showing else card.turned()
    return tuple(cards)


def shuffled(cards: Cards, random: Random) -> Cards:
    """The same on every Python, which only `random()` promises."""
    return tuple(sorted(cards, key=lambda _: random.random()))


def either_way(card: Card, random: Random) -> Card:
    return card.turned() if random.random() < 0.5 else card
