"""What a modified page cannot do to the others."""

import base64

import pytest

from scout import Scout, Show, link
from scout import record as records
from scout.notation import format_cards
from scout.online import lobby, record
from scout.online.statements import Kind, statement
from scout.rules.cards import deck
from tests.online.tables import at_turn, dealt, log, message, mover, play, play_until, unmoved_by
from tools.harness.phone import Phone, ToyKeys
from tools.harness.simulation import Simulation

STRANGER = ToyKeys("someone with the link")


def readable_by(phone, game):
    """All that was sent, with what this phone's key unseals."""
    text = "\n".join(each.text for other in game.phones for each in other.written)
    parcels = [line.rpartition("|")[2] for line in text.split("\n") if line.startswith("hands|")]
    return "\n".join([text, *(phone.keys.unseal("", parcel) for parcel in parcels)])


@pytest.mark.parametrize("seats", [(None, None), (None, "easy", None, "easy", None)])
def test_a_device_is_sent_only_its_own_hand_and_its_bots(seats):
    game = at_turn(*seats, moves=2)
    stage = game.phones[0].device.stage
    for holder in game.phones:
        for seat in [s for s in range(len(seats)) if stage.keeper(s) == holder.device.seat]:
            hand = holder.device.hand(stage.play, seat)
            for phone in game.phones:
                text = readable_by(phone, game)
                assert (hand.secret in text) == (phone is holder)
                assert (format_cards(hand.dealt) in text) == (phone is holder)


def test_a_bots_cards_go_to_the_next_person():
    stage = dealt(None, "easy", None, "easy", "easy").phones[0].device.stage
    assert [stage.keeper(seat) for seat in range(5)] == [0, 2, 2, 0, 0]


def test_the_deal_rotates():
    game = dealt()
    assert game.play()
    history = game.phones[0].device.history
    stage = history.tip
    ats = [history.said(Kind.START, history.lobby.id)[0][1].id, *(p.end for p in stage.done[:2])]
    assert [history.said(Kind.DEAL, at)[0][0] for at in ats] == list(stage.keys)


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
    twin = Phone(phone.invitation, phone.keys)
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
    stuck = statement(Kind.STUCK, stage.id, phone.device.hand(stage.play, phone.device.seat))
    assert unmoved_by(game, message(phone.keys, stuck))


def test_only_the_dealer_deals():
    game = dealt()
    ((_, start),) = game.phones[0].device.history.said(Kind.START, _lobby(game))
    deals = [statement(Kind.DEAL, start.id, " ".join([f"{n:024}"] * 36)) for n in range(4)]
    flip = [statement(Kind.FLIP, deal.id, 1, "keep") for deal in deals]
    assert unmoved_by(game, message(game.phones[1].keys, *deals, *flip))


def test_only_the_creator_starts_seats_bots_and_removes():
    game = Simulation(1, [None])
    creator = game.phones[0]
    history = creator.device.history
    said = [
        lobby.sit(history, "Eve"),
        lobby.seat_bot(history, "easy"),
        statement(Kind.REMOVE, "", creator.keys.public),
        statement(Kind.START, _lobby(game), f"{STRANGER.public} easy"),
    ]
    creator.receive([message(STRANGER, *said)])
    assert [guest.player.name for guest in lobby.guests(history)] == ["P0", "Eve"]
    assert not history.tip.keys


def test_a_bot_takes_over_only_if_all_the_others_agree():
    game = at_turn(None, None, None, None)
    phone = mover(game)
    at, seat = phone.device.stage.id, phone.device.seat
    said = [statement(Kind.VOTE, at, seat), statement(Kind.RELIEVE, at, seat, "deal again")]
    *some, last = [other.keys for other in game.phones if other is not phone]
    assert unmoved_by(game, *[message(keys, *said) for keys in (*some, STRANGER)])
    assert not unmoved_by(game, message(last, said[0]))
    assert [other.device.playing for other in game.phones] == [p is not phone for p in game.phones]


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
