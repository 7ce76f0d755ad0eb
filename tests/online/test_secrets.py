"""The deal, as a curious or a cheating player meets it."""

import re
from contextlib import suppress
from itertools import product

import pytest

from scout.errors import ScoutError
from scout.online import dealing, record, shuffle
from scout.online.check import DealCheck, Finding
from scout.online.device import Device
from scout.online.invitation import Invitation
from scout.online.shuffle import CutHalf
from scout.online.statements import Kind, statement
from scout.rules.cards import deck
from tests.online.tables import (
    at_turn,
    dealt,
    everything_said,
    go_away,
    lobby,
    message,
    mover,
    play_until,
    tell,
)  # fmt: skip
from tools.harness.oprf import real_oprf
from tools.harness.phone import TOY_OPRF, ToyKeys, finish


@pytest.fixture(scope="module")
def oprf():
    with real_oprf() as oprf:
        yield oprf


def worked_out(phone, game, oprf=TOY_OPRF):
    """The seats whose hands follow from all that was sent, and this phone's keys.

    It unseals all that it can, and takes each secret that it has, each long number that it has
    seen and each derivation from a public key in turn for the cutter's seed and for the dealer's.
    """
    device, dealt = phone.device, phone.device.stage.play.shuffle
    plan, keys = dealt.plan, [key for key in device.stage.keys if key]
    sealed = everything_said(game, Kind.SEALED)
    opened = {phone.keys.unseal(key, said.fields[-1]) for said in sealed for key in keys} - {""}
    heard = " ".join([*opened, *(each.text for each in phone.stored), *phone.invitation])
    seeds = {
        *re.findall(r"\b[0-9a-f]{64}\b", heard),
        phone.keys.private,
        phone.invitation.cipher_key,
    }
    for key in [phone.keys.private, *keys]:
        pretended = Device(phone.invitation, ToyKeys(key))
        pretended.me = pretended.keys.public = phone.keys.public if key not in keys else key
        seeds |= {dealing.dealer_seed(pretended, plan.number)}
        seeds |= {dealing.cutter_seed(pretended, plan, dealt.public_key)}
    halves = {half for seed in seeds for half in shuffle.cut(plan, seed)}
    for text in opened:
        with suppress(ScoutError):
            halves.add(CutHalf.read(text))
    halves = [half for half in halves if tuple(half.commitments()) in dealt.commitments]
    texts, seeds = set(opened), sorted(seeds)
    for seed, key in zip(seeds, finish(oprf.public_keys(seeds)), strict=True):
        outputs = finish(shuffle.outputs(plan, seed, oprf)) if key == dealt.public_key else []
        texts |= {half.opened([outputs[t] for t in half.tokens]) for half in halves if outputs}
    for half, answer in product(halves, [text for text in opened if len(text) > 450]):
        if outputs := finish(oprf.finalize(dealt.public_key, half.inputs(plan), answer)):
            texts.add(half.opened(outputs))
    found = set()
    for seat, text in product(range(len(plan.holders)), texts):
        with suppress(ScoutError):
            dealt.read_hand(seat, text)
            found.add(seat)
    return found


def test_with_the_real_cryptography_a_device_has_its_own_hand_and_no_other(oprf):
    game = at_turn(oprf=oprf, moves=3)
    assert [worked_out(phone, game, oprf) for phone in game.phones] == [{0}, {1}, {2}]
    play_until(game, lambda: game.phones[0].status.verdicts[:1] == (DealCheck(Finding.FAIR),))
    play = game.phones[0].device.stage.done[0]
    cards = [game.phones[0].device.history.opened(play, seat).dealt for seat in range(3)]
    assert sorted(card.upright() for hand in cards for card in hand) == list(deck(3))


@pytest.mark.parametrize("seats", [(None, None), (None, "easy", None, None)])
def test_in_every_round_a_device_has_only_its_own_hand_and_its_bots(seats):
    game = dealt(*seats)
    watcher = game.arrive(game.keys("watcher"))
    for number in range(len(seats)):  # by now, the seeds of the rounds before are out
        play_until(game, lambda number=number: watcher.device.stage.deals > number)
        for phone in game.phones:
            keepers = enumerate(phone.device.stage.keepers)
            assert worked_out(phone, game) == {s for s, k in keepers if k == phone.device.seat}


def test_claiming_that_someone_is_absent_does_not_get_their_hand():
    for victim, spy in [(v, (v + 1) % 3) for v in range(3)]:
        game = at_turn()
        phone = game.phones[spy]
        go_away(game, game.phones[victim])
        at = phone.device.stage.id
        tell(
            game,
            message(
                phone.keys,
                statement(Kind.VOTE, at, victim),
                statement(Kind.SEAT, at, victim, "bot"),
            ),
        )
        assert phone.device.stage.keepers[victim] == spy
        assert worked_out(phone, game) == {spy}


def test_every_secret_needs_the_private_key_and_belongs_to_one_deal():
    game = dealt()
    device = game.phones[0].device
    plan = device.stage.play.shuffle.plan
    other_key = ToyKeys("another private key")
    other_key.public = device.me
    other_table = Device(Invitation("0" * 32, device.me), device.keys)
    dealers = [
        (device, 0),
        (device, 1),
        (Device(device.invitation, other_key), 0),
        (other_table, 0),
    ]
    assert len({dealing.dealer_seed(*each) for each in dealers}) == len(dealers)
    cutters = [
        (device, plan, "a"),
        (device, plan, "b"),
        (device, device.stage.next_plan(), "a"),
        (dealers[2][0], plan, "a"),
    ]
    assert len({dealing.cutter_seed(*each) for each in cutters}) == len(cutters)


def test_all_that_a_cutter_publishes_is_hidden_by_its_seed():
    plan = dealt().phones[0].device.stage.play.shuffle.plan
    one, other = shuffle.cut(plan, "one"), shuffle.cut(plan, "other")
    assert one[0].tokens != other[0].tokens
    assert len({half.secret for half in one + other}) == 6
    same_tokens = [one[0], one[0]._replace(secret=other[0].secret)]
    assert len({each for half in same_tokens for each in half.commitments()}) == 24
    assert len({each.randomness for half in same_tokens for each in half.inputs(plan)}) == 24
    same_token = CutHalf(one[0].secret, (1,) * 12)  # a shown card's salt tells of no other place
    assert len(set(same_token.commitments())) == 12
    assert one[0].inputs(plan)[0].text != one[0].inputs(plan._replace(id="another"))[0].text


def test_neither_half_alone_says_which_way_up_a_card_lies():
    dealt_cards = dealt().phones[0].device.stage.play.shuffle
    for secrets, outputs in (range(20), [0]), ([0], range(20)):
        ways = set()
        for secret, output in product(secrets, outputs):
            half, outputs_of = CutHalf(f"{secret:024}", (0,) * 12), [f"{output:024}"]
            made = dealt_cards._replace(
                commitments=(tuple(half.commitments()),), tags=shuffle.tags(outputs_of)
            )
            ways.add(made.read_hand(0, half.opened(outputs_of * 12)).dealt[0])
        assert ways == {(1, 2), (2, 1)}


def test_the_published_tags_do_not_give_away_the_outputs_that_prove_a_card():
    game = dealt()
    phone = game.phones[0]
    play = phone.device.stage.play
    outputs = [proof.rpartition(".")[2] for proof in phone.device.hand(play, 0).proofs]
    assert not set(outputs) & set(play.shuffle.tags)


def test_a_dealer_cannot_answer_with_another_key_than_it_published(oprf):
    (key,), seed, inputs = (
        finish(oprf.public_keys(["11" * 32])),
        "11" * 32,
        [("a token", "22" * 48)],
    )
    blinded = finish(oprf.blind(inputs))
    (honest,), (other,) = (finish(oprf.evaluate(each, [blinded])) for each in (seed, "33" * 32))
    assert finish(oprf.finalize(key, inputs, honest)) == finish(oprf.outputs(seed, ["a token"]))
    assert finish(oprf.finalize(key, inputs, other)) == []
    assert finish(oprf.evaluate(seed, [["x" * 43]])) == []


def verdict_of(game):
    play_until(
        game,
        lambda: all(
            p.status.verdicts and p.status.verdicts[0].finding is not Finding.CHECKING
            for p in game.phones
        ),
    )
    (verdict,) = {phone.status.verdicts[0] for phone in game.phones}
    return verdict


def test_a_cutter_who_does_not_cut_from_its_seed_is_named(monkeypatch):
    game, honest = lobby(), shuffle.cut
    with monkeypatch.context() as patch:
        patch.setattr(shuffle, "cut", lambda plan, seed: honest(plan, "chosen"))
        game.start().settle()
    assert verdict_of(game) == DealCheck(Finding.UNFAIR, (0,))


def test_a_dealer_who_gives_two_players_a_card_of_their_first_round_again_is_named(monkeypatch):
    game, honest = dealt(None, None), dealing.stock

    def stock(device):
        """A card that was never shown, so that only the opened hands give it away."""
        first = device.stage.done[0]
        held = {c.upright() for seat in (0, 1) for c in device.history.opened(first, seat).dealt}
        return (*honest(device)[1:], min(held - first.public.seen()))

    monkeypatch.setattr(dealing, "stock", stock)
    assert game.play()
    assert [each.finding for each in game.phones[0].status.verdicts] == [
        Finding.FAIR,
        Finding.UNFAIR,
    ]


def test_a_dealer_who_shifts_the_cards_is_named(monkeypatch):
    game, honest = lobby(None, None), shuffle.tags

    def shifted(outputs):
        """Two players use half of the deck, so the dealer can change a tag that nobody misses."""
        tags, cutter = honest(outputs), game.phones[0].device
        plan, key = cutter.stage.next_plan(), everything_said(game, Kind.CUT)[0].fields[0]
        used = {
            t
            for half in shuffle.cut(plan, dealing.cutter_seed(cutter, plan, key))
            for t in half.tokens
        }
        unused = shuffle._tag(token := min(set(range(44)) - used), outputs[token])
        return tuple(sorted({*tags, "0" * 24} - {unused}))

    with monkeypatch.context() as patch:
        patch.setattr(shuffle, "tags", shifted)
        game.start().settle()
    assert verdict_of(game) == DealCheck(Finding.UNFAIR, (1,))


def test_a_hand_that_was_never_opened_is_marked_as_guessed_until_it_is():
    game = at_turn(None, None, None, moves=1, seed=2)  # in which that hand is not all shown
    deal = game.phones[0].device.stage.play.shuffle
    (absent,) = [phone for phone in game.phones if phone.keys.public == deal.plan.cutter]
    go_away(game, absent)
    play_until(game, lambda: not mover(game))
    go_away(game, game.phones[0])
    assert game.play()
    (stays,) = game.phones
    assert (0, absent.device.seat) in record.session(stays.device.history).guessed
    assert stays.status.verdicts[0].finding is Finding.NO_SEED
    absent.receive(stays.stored)
    stays.receive(absent.stored)
    assert (0, absent.device.seat) not in record.session(stays.device.history).guessed


def test_the_check_opens_the_hand_of_someone_who_has_gone():
    game = at_turn(seed=2)
    plan = game.phones[0].device.stage.play.shuffle.plan
    (third,) = [phone for phone in game.phones if phone.keys.public == plan.spare]
    while not (ended := [phone for phone in game.phones if phone.device.stage.done]):
        game.settle()
        assert any(game.act(phone) for phone in game.phones)
    assert ended != [third]
    game.phones.remove(third)
    assert verdict_of(game) == DealCheck(Finding.FAIR)
    assert not game.phones[0].status.game.unopened
