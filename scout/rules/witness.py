"""Following a round from one seat, and checking what it is told without seeing the other hands."""

from scout.errors import IllegalMoveError, MalformedError, Reason
from scout.rules import turn
from scout.rules.cards import Card, Cards, deck
from scout.rules.moves import Event, Move, parts
from scout.rules.public import Public


def see_move(public: Public, seat: int, move: Move, shown: Cards) -> tuple[Public, Event]:
    """What follows `seat`'s move, which laid down `shown`."""
    if public.ending:
        raise IllegalMoveError(Reason.ROUND_OVER)
    if seat != public.turn:
        raise MalformedError(f"it is seat {public.turn}'s turn")
    scout, show = parts(move)
    hand, table = public.seats[seat].hand, public.table
    if scout:
        turn.check_scout(public, scout, with_show=show is not None)
        hand, table = scout.insert(hand, scout.card(table)), scout.rest(table)
    if show:
        turn.check_show(show, len(hand), shown, table)
        _check_revealed(public, show.cards(hand), shown)
    return public.after(move, shown)


def see_hand(public: Public, seat: int, hand: Cards) -> Public:
    """The public facts once `seat` has looked at its hand, which may be what ends the round."""
    _check_revealed(public, public.seats[seat].hand, hand)
    return turn.end_if_stuck(public, hand) if public.turn == seat else public


def _check_revealed(public: Public, places: tuple[Card | None, ...], cards: Cards) -> None:
    """Each card must be the one known to lie in its place, or else one not yet seen."""
    if len(cards) != len(places):
        raise MalformedError(f"there should be {len(places)} cards, not {len(cards)}")
    # A long round is nearly all cards that were scouted, which need no count of the deck.
    unseen = set(deck(public.players)) - public.seen() if None in places else set()
    for known, card in zip(places, cards, strict=True):
        if known is None:
            if card.upright() not in unseen:
                raise MalformedError(f"the card {card} is elsewhere, or not in this game's deck")
            unseen.remove(card.upright())
        elif card != known:
            raise MalformedError(f"the card {known} was scouted to where {card} is said to be")
