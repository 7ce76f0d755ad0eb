"""What a modified page cannot do to the others."""

import base64

import pytest

from scout import Scout, Show, link
from scout import record as records
from scout.online import lobby as seating
from scout.online import record
from scout.online.statements import Kind, statement
from scout.rules.cards import deck
from tests.online.tables import (
    at_turn,
    dealt,
    lobby,
    log,
    message,
    mover,
    play,
    play_until,
    tell,
    unmoved_by,
)
from tools.harness.phone import ToyKeys

STRANGER = ToyKeys("someone with the link")


def test_a_bots_cards_go_to_the_next_person():
    stage = dealt(None, "easy", None, "easy", "easy").phones[0].device.stage
    assert stage.keepers == (0, 2, 2, 0, 0)


def test_the_deal_rotates():
    game = dealt()
    assert game.play()
    stage = game.phones[0].device.stage
    plans = [play.shuffle.plan for play in stage.done]
    assert {plan.cutter for plan in plans} == {plan.dealer for plan in plans} == set(stage.keys)
    assert all(plan.cutter != plan.dealer for plan in plans)


def test_nobody_can_move_for_another_seat():
    game = at_turn()
    phone = mover(game)
    move = phone.device.deciding(phone.device.seat, Show(0, 1))
    for keys in [STRANGER, *(other.keys for other in game.phones if other is not phone)]:
        assert unmoved_by(game, message(keys, move))
    assert not unmoved_by(game, message(phone.keys, move))


def test_nobody_can_flip_for_another_seat():
    game = dealt()
    flip = game.phones[1].device.deciding(1, True)
    assert unmoved_by(game, message(game.phones[0].keys, flip), message(STRANGER, flip))
    assert not unmoved_by(game, message(game.phones[1].keys, flip))


def test_nobody_can_show_a_card_that_is_not_in_that_place():
    game = at_turn()
    phone = mover(game)
    honest = phone.device.deciding(phone.device.seat, Show(0, 1))
    held, _, salt = honest.fields[1].partition(":")
    cards = [way for card in deck(3) for way in (card, card.turned()) if str(way) != held]
    claims = [("show 1", f"{card}:{salt}") for card in cards]
    claims += [("show 2", f"{held}:{salt}"), ("show 1", held), ("show 1", "")]
    hand = phone.device.hand(phone.device.stage.play, phone.device.seat)
    second = phone.table.snapshot().view.hand[1]
    mixed = ".".join([salt.split(".")[0], *hand.proofs[1].split(".")[1:]])
    claims += [("show 1", f"{second}:{proof}") for proof in (hand.proofs[1], mixed, salt[:24])]
    lies = [statement(Kind.MOVE, honest.at, *claim) for claim in claims]
    assert unmoved_by(game, *[message(phone.keys, *lies[at : at + 20]) for at in range(0, 80, 20)])
    assert not unmoved_by(game, message(phone.keys, honest))


def test_a_move_that_breaks_the_rules_is_ignored():
    game = at_turn()
    phone = mover(game)
    scout = statement(Kind.MOVE, phone.device.stage.id, "scout left to 1", "")
    assert unmoved_by(game, message(phone.keys, scout))  # the table is empty


def test_a_flip_cannot_be_changed_once_play_has_begun():
    for seed in range(6):  # whichever way the ids fall
        game = at_turn(seed=seed, moves=1)
        phone = mover(game)
        seat = phone.device.seat
        other_way = phone.device.deciding(seat, not phone.device.stage.play.flips[seat])
        assert unmoved_by(game, message(phone.keys, other_way))


def test_a_move_cannot_be_taken_back_once_it_is_answered():
    game = at_turn()
    phone = mover(game)
    moves = [phone.device.deciding(phone.device.seat, Show(at, 1)) for at in range(12)]
    phone.table.say(max(moves, key=lambda move: move.id))
    game.settle()
    play_until(game, lambda: len(log(game)) == 2)
    assert unmoved_by(game, message(phone.keys, *moves))


@pytest.mark.parametrize("seed", range(6))
def test_a_line_of_ones_own_does_not_undo_an_answered_move(seed):
    game = at_turn(None, None, seed=seed)
    hand = mover(game).table.snapshot().view.hand
    play(mover(game), Show(hand.index(min(hand)), 1))
    game.settle()
    phone = mover(game)
    twin = game.arrive(phone.keys)
    game.phones.remove(twin)
    twin.receive(phone.stored)
    play(twin, Scout("left", False, 0), Show(0, 1))
    play(phone, next(m for m in phone.table.snapshot().view.legal_moves() if isinstance(m, Show)))
    game.settle()
    play(mover(game), Scout("left", False, 0))
    game.settle()
    assert len(log(game)) == len(twin.table.snapshot().view.log)
    assert unmoved_by(game, *twin.stored)


def test_only_a_hand_with_no_move_can_say_that_it_is_stuck():
    game = at_turn(None, None, moves=1)
    phone = mover(game)
    stage = phone.device.stage
    stuck = statement(Kind.STUCK, stage.id, phone.device.hand(stage.play, phone.device.seat).text)
    assert unmoved_by(game, message(phone.keys, stuck))


def test_only_the_dealer_deals():
    game = lobby().start()
    cutter, third, dealer = game.phones
    while game.act(cutter):
        dealer.receive(cutter.stored)
    assert game.act(dealer)
    said = [line for each in dealer.written for line in each.text.split("\n")[1:]]
    game.phones.remove(dealer)
    tell(game, *[message(third.keys, line) for line in said])
    assert not cutter.device.stage.play
    tell(game, *dealer.stored)
    assert cutter.device.stage.play


def test_only_the_creator_seats_bots_removes_and_starts_against_the_others_will():
    game = lobby(None, None)
    creator, guest = game.phones
    history, seats = creator.device.history, " ".join(creator.status.keys)
    said = [
        seating.sit(history, "Eve"),
        seating.seat_bot(history, "easy"),
        statement(Kind.REMOVE, "", creator.keys.public),
        statement(Kind.READY),
        statement(Kind.START, _lobby(game), f"{seats} {STRANGER.public}", 0, "full"),
        statement(Kind.OLD_START, _lobby(game), f"{STRANGER.public} easy"),
    ]
    tell(game, message(STRANGER, *said))
    assert [player.name for player in guest.status.seating.players] == ["P0", "P1", "Eve"]
    assert not history.tip.keys


def test_outsiders_cannot_start_the_game_anew_or_take_a_seat():
    game = at_turn(None, None, moves=1)
    crowd, at = [ToyKeys(str(n)) for n in range(5)], game.phones[0].device.stage.id
    start = statement(Kind.START, _lobby(game), " ".join(keys.public for keys in crowd), 0, "full")
    said = [statement(Kind.SIT, "", 0, "Eve"), start, statement(Kind.VOTE, start.id, 0)]
    said += [statement(Kind.ASK, "", 0), statement(Kind.ADMIT, "", 0, crowd[0].public)]
    said += [statement(Kind.SEAT, at, 0, taker) for taker in ("bot", crowd[0].public)]
    said += [
        statement(Kind.BACK, game.phones[0].device.stage.changed[0], 0),
        statement(Kind.WIN, at),
    ]
    assert unmoved_by(game, *[message(keys, *said) for keys in crowd])


def test_a_record_and_its_link_hold_no_secret():
    game = dealt(None, None)
    assert game.play()
    phone = game.phones[0]
    session = record.session(phone.device.history)
    text = records.write(link.unpack(link.pack(session)))
    for secret in (*phone.invitation, phone.keys.private, phone.invitation.tag):
        assert secret[:8] not in text
        assert base64.urlsafe_b64encode(bytes.fromhex(secret)).decode()[:8] not in text


def _lobby(game):
    return game.phones[0].device.history.lobby.id
