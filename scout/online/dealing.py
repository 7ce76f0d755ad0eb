"""A device's part in making each deal and in reading its hands. The arithmetic takes a while."""

from contextlib import suppress
from itertools import product
from random import Random

from scout.errors import ScoutError
from scout.notation import format_cards
from scout.online import cuts, lobby, old_shuffle, shuffle, waiting
from scout.online.device import Device
from scout.online.oprf import Oprf
from scout.online.play import Play
from scout.online.shuffle import CutHalf, Plan, TwoStepShuffle
from scout.online.statements import Kind, Statement, statement
from scout.rules.cards import Card, Cards, deck

KEYS_AT_ONCE = 6  # enough for a game in which one round is dealt again


def dealer_seed(device: Device, number: int) -> str:
    """A seed is published after its round, and a rematch may keep the keys, so it depends on the
    table too.
    """
    return device.seed("deal", device.history.lobby.id, number)


def cutter_seed(device: Device, plan: Plan, public_key: str) -> str:
    return device.seed("cut", plan.id, public_key)


def stock(device: Device) -> Cards:
    """What the next deal may use: with two players, not the cards of the first round."""
    stage = device.stage
    used: set[Card] = set()
    if stage.players == 2 and stage.done:
        hands = [device.history.opened(stage.done[0], seat) for seat in (0, 1)]
        used = {card.upright() for hand in hands if hand for card in hand.dealt}
        used |= stage.done[0].public.seen()
    return tuple(card for card in deck(stage.players) if card not in used)


class Dealing:
    def __init__(self, device: Device, oprf: Oprf) -> None:
        self._device, self._oprf = device, oprf
        self._spoiled: set[tuple[str, ...]] = set()  # what has been tried, and is no use

    async def due(self) -> list[Statement]:
        """What to say next, if anything."""
        if self._device.version == 1:
            return self._old_deal()
        return await self._read() or await self._keys() or await self._deal() or await self._cut()

    def _may_deal(self) -> bool:
        device, stage = self._device, self._device.stage
        ready = device.playing and not stage.play and not stage.over
        return ready and not waiting.yet_to_open(device.history)

    async def _read(self) -> list[Statement]:
        """A hand that has been read is sealed to its reader, so that a reload has it at once."""
        device, stage, said = self._device, self._device.stage, []
        for play, seat in product([*stage.done, stage.play], range(stage.players)):
            mine = device.seat in (seat, stage.keepers[seat])
            wanted = play and mine and not device.history.opened(play, seat)
            lacking = play and wanted and not device.hand(play, seat)
            if play and lacking and (text := await self._hand(play, seat)):
                said.append(device.seal(play.shuffle.id, seat, "hand", device.me, text))
        return said

    async def _hand(self, play: Play, seat: int) -> str:
        dealt, device = play.shuffle, self._device
        assert isinstance(dealt, TwoStepShuffle)
        halves = set(
            product(device.unsealed(play, seat, "cut"), device.unsealed(play, seat, "deal"))
        )
        for cut, answer in halves - self._spoiled:
            with suppress(ScoutError):
                half = CutHalf.read(cut)
                inputs = half.inputs(dealt.plan)
                if outputs := await self._oprf.finalize(dealt.public_key, inputs, answer):
                    return dealt.read_hand(seat, half.opened(outputs)).text
            self._spoiled.add((cut, answer))
        return ""

    async def _keys(self) -> list[Statement]:
        """A dealer's keys are published early, so that no deal waits for its dealer twice."""
        device, stage = self._device, self._device.stage
        in_lobby = not stage.keys and lobby.is_seated(device.history, device.me)
        to_play = in_lobby or (device.playing and not stage.over)
        if not to_play or cuts.dealer_keys(device.notes, device.me, stage.deals):
            return []
        seeds = [dealer_seed(device, stage.deals + n) for n in range(KEYS_AT_ONCE)]
        keys = await self._oprf.public_keys(seeds)
        return [statement(Kind.KEYS, "", stage.deals, " ".join(keys))]

    async def _cut(self) -> list[Statement]:
        """Cut the next deal. That is done during the round before, if there is one."""
        device, stage = self._device, self._device.stage
        if not device.playing or stage.over or len(stage.done) + bool(stage.play) == stage.rounds:
            return []
        plan = stage.next_plan()
        keys = cuts.dealer_keys(device.notes, plan.dealer, plan.number)
        if plan.cutter != device.me or not keys or cuts.cuts(device.notes, plan):
            return []
        halves = shuffle.cut(plan, cutter_seed(device, plan, keys[0]))
        places = " ".join(each for half in halves for each in half.commitments())
        cut = statement(Kind.CUT, plan.id, keys[0], places)
        blinded = statement(Kind.BLINDED, cut.id, await shuffle.blind(plan, halves, self._oprf))
        return [cut, *self._sealed(plan, cut.id, "cut", list(map(str, halves))), blinded]

    async def _deal(self) -> list[Statement]:
        device, stage = self._device, self._device.stage
        plan = stage.next_plan() if self._may_deal() else None
        found = cuts.cuts(device.notes, plan) if plan and plan.dealer == device.me else []
        if not (plan and found) or (found[0].id,) in self._spoiled:
            return []
        cut, seed, size = found[0], dealer_seed(device, plan.number), plan.hand_size
        # More are left than are needed only if a bot played a hand that nobody has seen.
        cards = sorted(Random(device.seed("stock", plan.id)).sample(stock(device), plan.tokens))
        named = format_cards(tuple(cards)) if plan.tokens < len(deck(stage.players)) else ""
        hands = [cut.blinded[at : at + size] for at in range(0, len(cut.blinded), size)]
        answers = await self._oprf.evaluate(seed, hands)
        if not answers:
            self._spoiled.add((cut.id,))
            return []
        tags = shuffle.tags(await shuffle.outputs(plan, seed, self._oprf))
        if device.stage is not stage:  # a key must answer no cut but the one that is played
            return await self._deal()
        deal = statement(Kind.DEAL, stage.id, cut.id, named, " ".join(tags))
        return [*self._sealed(plan, cut.id, "deal", answers), deal]

    def _sealed(self, plan: Plan, cut: str, part: cuts.Part, halves: list[str]) -> list[Statement]:
        return [
            self._device.seal(cut, seat, part, recipient, half)
            for seat, half in enumerate(halves)
            for recipient in plan.recipients(seat, self._device.me)
        ]

    def _old_deal(self) -> list[Statement]:
        device, stage = self._device, self._device.stage
        if not self._may_deal() or stage.old_dealer != device.seat:
            return []
        hands = old_shuffle.deal_hands(stock(device), stage.players, device.seed("deal", stage.id))
        places = " ".join(each for hand in hands for each in old_shuffle.commitments(hand))
        said = [deal := statement(Kind.OLD_DEAL, stage.id, places)]
        for person in stage.people:
            theirs = [h.text if stage.next_person(s) == person else "" for s, h in enumerate(hands)]
            sealed = device.keys.seal(stage.keys[person], ",".join(theirs))
            said.append(statement(Kind.OLD_HANDS, deal.id, person, sealed))
        return said
