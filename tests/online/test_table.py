"""An online table, as its people meet it."""

import asyncio

import pytest

from scout import IllegalMoveError, Scout, Show
from scout import record as records
from scout.online import record, waiting
from scout.online.table import OnlineTable
from scout.table.commands import Signal
from scout.table.snapshot import Phase
from tests.online.tables import at_turn, dealt, go_away, lobby, log, mover, phases, play, play_until
from tools.harness.phone import TOY_OPRF
from tools.harness.simulation import check


def test_everyone_keeps_or_flips_at_the_same_time():
    game = dealt()
    commands = [phone.table.snapshot().command(True) for phone in game.phones]
    for phone, command in reversed(list(zip(game.phones, commands, strict=True))):
        assert phone.table.snapshot().phase is Phase.ORIENT
        hand = phone.table.snapshot().view.hand
        phone.table.send(command)
        assert phone.table.snapshot().view.hand == tuple(card.turned() for card in hand)
        game.settle()
    assert sorted(phases(game)) == [Phase.TURN, Phase.WAITING, Phase.WAITING]


def test_a_stale_or_illegal_command_sends_nothing():
    phone = mover(at_turn())
    now, sent = phone.table.snapshot(), len(phone.written)
    assert not now.can_hint
    assert not now.can_undo
    with pytest.raises(IllegalMoveError):
        phone.table.send(now.command(Scout("left", False, 0)))
    for act in (True, *Signal, Show(0, 1), Show(0, 1)):
        phone.table.send(now.command(act))
    assert len(phone.written) == sent + 1


def test_a_round_s_scores_stay_up_until_each_person_goes_on():
    game = dealt()
    play_until(game, lambda: Phase.ROUND_OVER in phases(game))
    first, second, _ = game.phones
    assert all(len(hand) == len(seat.hand) for hand, seat in _open_hands(second))
    play(first, Signal.GO_ON, False)
    game.settle()
    second.restart()
    assert phases(game) == [Phase.WAITING, Phase.ROUND_OVER, Phase.ROUND_OVER]
    assert first.table.snapshot().awaited == (1, 2)


def _open_hands(phone):
    now = phone.table.snapshot()
    return zip(now.open_hands, now.view.public.seats, strict=True)


@pytest.mark.parametrize("seats", [(None, None), (None, "easy", None)])
def test_people_who_are_never_online_together(seats):
    game, relay = lobby(*seats, seed=3).start(), set()
    while any(
        phase is not Phase.GAME_OVER for phase in (_visit(game, p, relay) for p in game.phones)
    ):
        for phone in game.phones:
            _visit(game, phone, relay)
    for phone in game.phones:  # for the hands that were opened last
        _visit(game, phone, relay)
    check(game, exact=True)


@pytest.mark.parametrize("people", [2, 3])
def test_the_deal_costs_one_more_visit_before_the_first_round_and_none_after(people):
    game, dealing = lobby(*[None] * people).start(), []
    relay = set(game.phones[0].stored)
    while not game.phones[0].device.stage.over:
        for phone in game.phones:
            _visit(game, phone, relay)
            stage = phone.device.stage
            if not (stage.play or stage.over or waiting.yet_to_open(phone.device.history)):
                (awaited,) = phone.status.game.awaited
                dealing.append((len(stage.done), stage.keys[awaited] == stage.next_plan().dealer))
    assert dealing
    assert all(is_dealer for number, is_dealer in dealing if number)


def _visit(game, phone, relay):
    phone.restart()
    phone.receive(sorted(relay))
    while game.act(phone):
        pass
    relay.update(phone.stored)
    return phone.table.snapshot().phase if phone.device.playing else None


def test_one_seat_on_two_devices_plays_one_game():
    game = at_turn()
    phone = mover(game)
    twin = game.arrive(phone.keys)
    twin.receive(phone.stored)
    assert twin.table.snapshot() == phone.table.snapshot()
    play(phone, Show(0, 1))
    play(twin, Show(1, 1))
    game.settle()
    assert len({each.table.snapshot().view.log for each in game.phones}) == 1
    assert len(log(game)) == 1


def test_a_bot_plays_on_with_the_cards_of_someone_who_leaves():
    game = at_turn(None, "easy", None, None, moves=5)
    leaver, before = game.phones[1], log(game)
    deal = leaver.device.stage.play.deal
    leaver.choose.leave()
    go_away(game, leaver)
    assert game.play()
    check(game, exact=True)
    stage = game.phones[0].device.stage
    assert (stage.done[0].deal, stage.done[0].log[:5]) == (deal, before[:5])
    assert game.phones[0].table.snapshot().seating.players[2] == ("P2", "hard")


def test_the_game_goes_on_when_two_leave_at_once():
    game = at_turn(None, None, None, None, moves=3)
    leavers, game.phones = game.phones[:2], game.phones[2:]
    for phone in leavers:
        phone.choose.leave()
    game.phones[0].receive(leavers[0].stored + leavers[1].stored)
    assert game.play()
    check(game, exact=False)


def test_a_hand_that_is_never_opened_still_leaves_a_record():
    game = dealt(None, None)
    while not any(phone.device.stage.done for phone in game.phones):
        for phone in game.phones:  # one at a time, and the other hears nothing of the end
            phone.receive([message for other in game.phones for message in other.stored])
            if phone.device.stage.done or (game.act(phone) and phone.device.stage.done):
                break
    (stays,) = [phone for phone in game.phones if phone.device.stage.done]
    (gone,) = [phone for phone in game.phones if phone is not stays]
    game.phones = [stays]
    assert game.play()
    assert record.unopened(stays.device.history) == [gone.device.seat]
    check(game, exact=False)
    gone.receive(stays.stored)
    stays.receive(gone.stored)  # it opens its hand after all, with cards that were dealt again
    session = record.session(stays.device.history)
    assert records.read(records.write(session)).game.scores() == stays.table.snapshot().scores


def test_a_table_moves_its_bots_by_itself():
    async def main():
        async def bots(question):
            return False if question.flip else question.view.legal_moves()[0]

        phone = dealt(None, "easy", "easy").phones[0]
        table, my_turn = OnlineTable(phone.device, TOY_OPRF, lambda: None), asyncio.Event()
        task = asyncio.create_task(
            table.run(bots, lambda: table.snapshot().deciding and my_turn.set())
        )
        table.send(table.snapshot().command(False))
        await asyncio.wait_for(my_turn.wait(), 30)
        task.cancel()
        return table.snapshot().phase

    assert asyncio.run(main()) is Phase.TURN
