"""A deal by two people, neither of whom sees a hand or steers one. See docs/online-protocol.md.

There is a numbered token for each card. The cutter decides which token goes to which place, and
the dealer's key decides which card each token is. Each sends a hand's holder its half of that.
"""

import re
from typing import NamedTuple

from scout.errors import MalformedError
from scout.online.digest import ID, digest
from scout.online.hands import Hand
from scout.online.oprf import Input, Oprf
from scout.online.statements import HAND
from scout.rules.cards import HAND_SIZE, Card, Cards


class Plan(NamedTuple):
    """Who makes a deal, and for whom. Every device works it out alike."""

    id: str
    number: int  # how many deals the game has had before it
    cutter: str
    dealer: str
    tokens: int
    holders: tuple[tuple[str, ...], ...]  # for each seat, the keys that are sent its hand
    spare: str  # a third person, who looks after the cutter's and the dealer's own halves

    @property
    def hand_size(self) -> int:
        return HAND_SIZE[len(self.holders)]

    def recipients(self, seat: int, sender: str) -> tuple[str, ...]:
        """Of the sender's half of a hand. Two others can then rebuild any absent person's."""
        holders = self.holders[seat]
        return (*holders, self.spare) if self.spare and sender == holders[0] else holders


class CutHalf(NamedTuple):
    """The cutter's half of one hand."""

    secret: str
    tokens: tuple[int, ...]

    @staticmethod
    def read(text: str) -> "CutHalf":
        if not re.fullmatch(f"{ID}(?: [0-9]{{1,2}}){{9,12}}", text):
            raise MalformedError("this is not a cutter's half of a hand")
        secret, *tokens = text.split()
        return CutHalf(secret, tuple(map(int, tokens)))

    def commitments(self) -> list[str]:
        return [_commitment(_salt(self.secret, at), token) for at, token in enumerate(self.tokens)]

    def inputs(self, plan: Plan) -> list[Input]:
        return [
            Input(_token(plan, token), "".join(digest("blind", self.secret, at, n) for n in "1234"))
            for at, token in enumerate(self.tokens)
        ]

    def opened(self, outputs: list[str]) -> str:
        """The text of the whole hand."""
        pairs = zip(self.tokens, outputs, strict=True)
        return " ".join([self.secret, *(f"{token}.{output}" for token, output in pairs)])

    def __str__(self) -> str:
        return " ".join([self.secret, *map(str, self.tokens)])


class TwoStepShuffle(NamedTuple):
    id: str  # of the cut
    plan: Plan
    public_key: str  # the dealer's, from before the cut
    commitments: tuple[tuple[str, ...], ...]  # the cutter's, to the token in each seat and place
    tags: tuple[str, ...]  # of the tokens' outputs, sorted: the nth stands for the nth card
    stock: Cards

    def check_card(self, seat: int, place: int, card: Card, proof: str) -> None:
        if self._card(seat, place, proof) != card:
            raise MalformedError(f"the card {card} was not dealt to that place")

    def read_hand(self, seat: int, text: str) -> Hand:
        secret, *pairs = text.split(" ")
        if not re.fullmatch(HAND, text) or len(pairs) != self.plan.hand_size:
            raise MalformedError("this is not a hand")
        proofs = tuple([f"{_salt(secret, at)}.{pair}" for at, pair in enumerate(pairs)])
        return Hand(text, tuple([self._card(seat, *each) for each in enumerate(proofs)]), proofs)

    def _card(self, seat: int, place: int, proof: str) -> Card:
        if proof.count(".") != 2:
            raise MalformedError("this is not a card's proof")
        salt, token, output = proof.split(".")
        tag = _tag(int(token), output)
        if _commitment(salt, int(token)) != self.commitments[seat][place] or tag not in self.tags:
            raise MalformedError("that token was not dealt to that place")
        card = self.stock[self.tags.index(tag)]
        # From both halves, or else the cutter or the dealer would know which way up it lies.
        return card.turned() if int(digest("turned", salt, output), 16) % 2 else card


def cut(plan: Plan, seed: str) -> list[CutHalf]:
    """For each seat. Whoever has `seed` has every half: it must come from a private key."""
    order = sorted(range(plan.tokens), key=lambda token: digest("order", seed, token))
    size = plan.hand_size
    return [
        CutHalf(digest("hand", seed, seat), tuple(order[seat * size : (seat + 1) * size]))
        for seat in range(len(plan.holders))
    ]


async def blind(plan: Plan, halves: list[CutHalf], oprf: Oprf) -> str:
    return " ".join(await oprf.blind([each for half in halves for each in half.inputs(plan)]))


async def outputs(plan: Plan, seed: str, oprf: Oprf) -> list[str]:
    """Of every token, under the dealer's key."""
    return await oprf.outputs(seed, [_token(plan, token) for token in range(plan.tokens)])


def tags(outputs: list[str]) -> tuple[str, ...]:
    """Published in the outputs' place, so that only a card's holder can prove that it has it."""
    return tuple(sorted(_tag(token, output) for token, output in enumerate(outputs)))


def _token(plan: Plan, token: int) -> str:
    return f"{plan.id} {token}"


def _salt(secret: str, place: int) -> str:
    return digest("salt", secret, place)


def _commitment(salt: str, token: int) -> str:
    return digest("token", salt, token)


def _tag(token: int, output: str) -> str:
    return digest("output", token, output)
