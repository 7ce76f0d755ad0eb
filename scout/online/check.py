"""Dealing a finished round again from its two seeds, to see that nobody cheated in making it."""

from enum import Enum, auto
from typing import NamedTuple

from scout.online import shuffle
from scout.online.hands import Hand
from scout.online.history import History
from scout.online.oprf import Oprf
from scout.online.play import Play
from scout.online.shuffle import TwoStepShuffle
from scout.online.statements import Kind


class Finding(Enum):
    FAIR = auto()
    UNFAIR = auto()
    CHECKING = auto()
    NO_SEED = auto()  # it cannot be checked until these people give their seeds away
    ONE_DEALER = auto()  # nothing to check: one device made the whole deal


class DealCheck(NamedTuple):
    finding: Finding
    seats: tuple[int, ...] = ()  # who is at fault, or is waited for


def before_checking(history: History, play: Play) -> DealCheck:
    dealt = play.shuffle
    if not isinstance(dealt, TwoStepShuffle) or dealt.plan.cutter == dealt.plan.dealer:
        return DealCheck(Finding.ONE_DEALER)
    silent = [play.keys.index(key) for key, seed in _seeds(history, dealt).items() if not seed]
    return DealCheck(Finding.NO_SEED, tuple(silent)) if silent else DealCheck(Finding.CHECKING)


async def check(history: History, play: Play, oprf: Oprf) -> tuple[DealCheck, list[Hand]]:
    """Of a round that is `CHECKING`. A fair deal also gives every hand."""
    dealt = play.shuffle
    assert isinstance(dealt, TwoStepShuffle)
    plan = dealt.plan
    cutter_seed, dealer_seed = _seeds(history, dealt).values()
    halves = shuffle.cut(plan, cutter_seed)
    blinded = {said.fields[0] for said in history.notes.by(plan.cutter, Kind.BLINDED, dealt.id)}
    outputs = await shuffle.outputs(plan, dealer_seed, oprf)
    honest = {
        plan.cutter: dealt.commitments == tuple(tuple(half.commitments()) for half in halves)
        and blinded == {await shuffle.blind(plan, halves, oprf)},
        plan.dealer: [dealt.public_key] == await oprf.public_keys([dealer_seed])
        and dealt.tags == shuffle.tags(outputs)
        and not _reuses_cards(history, play, dealt),
    }
    if cheats := tuple(play.keys.index(key) for key, fair in honest.items() if not fair):
        return DealCheck(Finding.UNFAIR, cheats), []
    texts = [half.opened([outputs[token] for token in half.tokens]) for half in halves]
    return DealCheck(Finding.FAIR), [dealt.read_hand(seat, text) for seat, text in enumerate(texts)]


def _seeds(history: History, dealt: TwoStepShuffle) -> dict[str, str]:
    """The cutter's and then the dealer's, by key. One that has not been given away is empty."""
    seeds = {}
    for key, part in (dealt.plan.cutter, "cut"), (dealt.plan.dealer, "deal"):
        given = history.notes.by(key, Kind.SEED, dealt.id)
        seeds[key] = next((said.fields[1] for said in given if said.fields[0] == part), "")
    return seeds


def _reuses_cards(history: History, play: Play, dealt: TwoStepShuffle) -> bool:
    """Whether two players' second round holds a card of their first."""
    first = history.tip.done[0]
    if len(play.keys) > 2 or play.deal == first.deal or play.keys != first.keys:
        return False
    hands = [history.opened(first, seat) for seat in (0, 1)]
    return any(card.upright() in dealt.stock for hand in hands if hand for card in hand.dealt)
