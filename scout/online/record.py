"""A finished online game as an ordinary session, which holds no key and no secret."""

from random import Random

from scout.errors import ScoutError
from scout.online import lobby
from scout.online.history import History
from scout.online.play import Play
from scout.rules.cards import HAND_SIZE, Card, Cards, Hands, deck
from scout.rules.deal import Deal
from scout.rules.game import Game
from scout.rules.round import Round
from scout.session import Player, Session


def players(history: History) -> tuple[Player, ...]:
    stage, names = history.tip, lobby.names(history)
    seats = zip(stage.keys, stage.levels, strict=True)
    return tuple(Player(names.get(key, ""), level) for key, level in seats)


def unopened(history: History) -> list[int]:
    """The seats with a hand of a finished round that is yet to be opened."""
    seats, done = range(history.tip.players), history.tip.done
    return [seat for seat in seats if not all(history.opened(play, seat) for play in done)]


def session(history: History) -> Session | None:
    """None until every round has been played, and for ever if a dealer dealt a card twice.

    Until a hand is opened, the cards that it never showed are drawn from those unaccounted for,
    and the session says that the hand is guessed.
    """
    stage = history.tip
    if not stage.over or stage.claimed is not None:
        return None
    seed = int(stage.done[0].deal[:7], 16)
    shuffles = [stage.done] if stage.players == 2 else [(play,) for play in stage.done]
    try:
        dealt = [hands for plays in shuffles for hands in _dealt(history, plays, Random(seed))]
        rounds = tuple(
            Round.start(hands, play.first, play.flips).play(event.move for event in play.log)
            for hands, play in zip(dealt, stage.done, strict=True)
        )
    except ScoutError:
        return None
    game = Game(Deal(stage.first, tuple(dealt)), rounds)
    guessed = tuple(
        (number, seat)
        for number, play in enumerate(stage.done)
        for seat, cards in enumerate(dealt[number])
        if not _is_known(history, play, seat, cards)
    )
    return Session(game, players(history), seed, guessed=guessed)


def _is_known(history: History, play: Play, seat: int, cards: Cards) -> bool:
    hand = history.opened(play, seat)
    shown = sum(shower == seat for shower, _, _ in play.revealed)
    return shown == len(cards) or (hand is not None and hand.dealt == cards)


def _dealt(history: History, plays: tuple[Play, ...], random: Random) -> list[Hands]:
    """The hands of the rounds that came out of one shuffle."""
    seats = len(plays[0].keys)
    size = HAND_SIZE[seats]
    known = {(n, s, at): card for n, play in enumerate(plays) for s, at, card in play.revealed}
    # The later round first: it may have been dealt while a hand of the earlier one was shut.
    for number, play in reversed(list(enumerate(plays))):
        for seat in range(seats):
            hand = history.opened(play, seat)
            opened = {(number, seat, at): c for at, c in enumerate(hand.dealt if hand else ())}
            if _spare(seats, known | opened) is not None:
                known |= opened
    spare = _spare(seats, known)
    if spare is None:
        raise ScoutError("a card was dealt twice")
    random.shuffle(spare)
    return [
        tuple(
            tuple(known.get((number, seat, at)) or spare.pop() for at in range(size))
            for seat in range(seats)
        )
        for number in range(len(plays))
    ]


def _spare(seats: int, known: dict[tuple[int, int, int], Card]) -> list[Card] | None:
    """The rest of the deck, unless the known cards could not all have come from it."""
    cards, taken = deck(seats), {card.upright() for card in known.values()}
    spare = [card for card in cards if card not in taken]
    return spare if len(spare) + len(known) == len(cards) else None
