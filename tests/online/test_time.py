"""Time, presence, and seats that change hands."""

import pytest

from scout import Show
from scout.online import record
from scout.online.statements import Kind, statement
from scout.online.status import Role
from scout.table.snapshot import Phase
from tests.online.tables import (
    at_turn,
    come_back,
    dealt,
    go_away,
    hand,
    lobby,
    log,
    message,
    mover,
    phases,
    play,
    play_until,
    replace,
    tell,
    unmoved_by,
)  # fmt: skip
from tools.harness.simulation import check


def others(game, phone):
    return [each for each in game.phones if each is not phone]


@pytest.mark.parametrize(("pace", "seconds"), [("live", 90), ("slow", 3 * 24 * 60 * 60)])
def test_nobody_loses_anything_within_their_time(pace, seconds):
    game = lobby(None, None)
    game.phones[0].choose.set_pace(pace)
    play_until(game.start(), lambda: game.phones[1].status.started and mover(game))
    slow = mover(game)
    (waiter,) = others(game, slow)
    game.wait(seconds - 4)
    assert 0 < waiter.status.time_left[slow.device.seat] <= 4
    assert slow.status.time_left[slow.device.seat] <= 4
    sent = len(waiter.written)
    waiter.choose.replace()
    waiter.choose.take_win()
    assert len(waiter.written) == sent
    game.wait(6)
    assert waiter.status.overdue == (slow.device.seat,)


@pytest.mark.parametrize(("connected", "sent"), [(False, True), (True, False)])
def test_time_does_not_run_while_a_device_may_have_missed_something(connected, sent):
    game = at_turn(None, None)
    (waiter,) = others(game, mover(game))
    game.wait(30)
    waiter.visit.connect(connected, sent)
    game.wait(150)
    waiter.visit.connect(True, True)
    game.wait(2)
    assert list(waiter.status.time_left.values()) == [60]


def test_someone_who_arrives_late_is_told_how_long_the_others_have_waited():
    game = at_turn()
    late = go_away(game, mover(game))
    game.wait(60)
    come_back(game, late)
    assert late.status.time_left[late.device.seat] <= 30


def test_everyone_sees_who_is_here_even_if_a_phone_vanishes_without_a_word():
    game = at_turn(None, None, None, None)
    assert {phone.status.here for phone in game.phones} == {frozenset(range(4))}
    go_away(game, game.phones[3])
    assert game.phones[0].status.here == {0, 1, 2}
    go_away(game, game.phones[1], quietly=True)
    game.wait(3 * 40)
    assert {phone.status.here for phone in game.phones} == {frozenset({0, 2})}


def test_two_people_who_missed_each_others_signals_find_each_other_again():
    game = at_turn(None, None)
    game.wait(6)
    game.phones[0].visit.ask_who_is_here()
    game.phones[0].signals.clear()
    game.wait(6)
    assert game.phones[0].status.here == {0}
    game.wait(190)
    assert [phone.status.here for phone in game.phones] == [{0, 1}] * 2


def test_an_idle_table_sends_at_most_two_signals_a_minute(monkeypatch):
    game, times = at_turn(*[None] * 5), []
    for phone in game.phones:
        signal = phone.visit._signal
        monkeypatch.setattr(
            phone.visit,
            "_signal",
            lambda text, signal=signal: (times.append(game.seconds), signal(text)),
        )
    for _ in range(6):
        game.wait(100)
    assert len(times) > 10
    assert all(third - first > 60 for first, third in zip(times, times[2:], strict=False))
    assert game.phones[0].status.here == set(range(5))


def test_a_live_table_becomes_slow_only_if_everyone_has_left():
    game = at_turn(None, None)
    first, second = game.phones
    go_away(game, second)
    game.wait(100)
    come_back(game, go_away(game, first))  # a reload
    assert first.status.game.pace == "live"
    go_away(game, first)
    game.wait(100)
    come_back(game, second)
    come_back(game, first)
    assert [phone.status.game.pace for phone in game.phones] == ["slow", "slow"]


@pytest.mark.parametrize("seed", range(4))  # so that the absent one cut, dealt, or did neither
def test_a_bot_plays_the_very_hand_of_someone_absent_who_then_takes_it_back(seed):
    game = at_turn(seed=seed, moves=seed)
    absent, deal = go_away(game, mover(game)), game.phones[0].device.stage.play
    seat, cards = absent.device.seat, hand(absent)
    replace(game)
    stage = game.phones[0].device.stage
    (keeper,) = [phone for phone in game.phones if phone.device.seat == stage.keepers[seat]]
    assert keeper.device.view(seat).hand == cards
    assert not others(game, keeper)[0].device.view(seat).hand
    play_until(game, lambda: len(log(game)) > len(deal.log))
    come_back(game, absent)
    assert absent.status.role is Role.PLAYING
    assert game.play()
    check(game, exact=False)
    assert absent.device.stage.done[0].deal == deal.deal


@pytest.mark.parametrize("by_opening", [False, True])
def test_someone_who_is_here_and_idle_is_not_put_back_until_they_say_so(by_opening):
    game = at_turn()
    idle = mover(game)
    game.wait(6)
    replace(game, *others(game, idle))
    game.wait(30)
    assert idle.status.role is Role.REPLACED
    if by_opening:
        come_back(game, go_away(game, idle))
    else:
        idle.choose.take_seat_back()
    game.settle()
    game.wait(30)
    assert mover(game) is idle


def test_someone_who_is_replaced_within_their_time_has_the_seat_back_at_once():
    game = at_turn()
    game.wait(30)
    phone = mover(game)
    early = statement(Kind.SEAT, phone.device.stage.id, phone.device.seat, "bot")
    assert unmoved_by(game, message(others(game, phone)[0].keys, early))
    assert phone.device.stage.changed[phone.device.seat] != phone.device.stage.start


def test_those_who_are_here_must_agree_but_cannot_block_by_silence():
    game = at_turn()
    seat = go_away(game, mover(game)).device.seat
    replace(game, game.phones[0])
    assert seat in game.phones[0].status.people
    game.wait(90)
    assert seat not in game.phones[0].status.people


def test_one_tap_goes_on_without_all_who_are_absent_and_their_hands_stay_unseen():
    game = dealt(None, None, None, None)
    stays, game.phones = game.phones[0], game.phones[:1]
    play(stays, False)
    replace(game)
    assert stays.status.people == (0,)
    assert [bool(stays.device.view(seat).hand) for seat in range(4)] == [True, False, False, False]
    assert game.play()
    check(game, exact=False)


def test_a_round_is_dealt_again_only_when_an_unseen_hand_has_no_move():
    game = at_turn(None, None)
    go_away(game, mover(game))  # who must show, and has no card that is known
    (stays,) = game.phones
    replace(game)
    assert game.act(stays)
    assert stays.status.game.redeals == 1

    game = at_turn(None, None, moves=1)
    seat = go_away(game, mover(game)).device.seat
    (stays,) = game.phones
    replace(game)
    assert unmoved_by(
        game, message(stays.keys, statement(Kind.REDEAL, stays.device.stage.id, seat))
    )
    assert game.act(stays)
    assert log(game)[-1].scouted


def test_nobody_gets_a_new_hand_for_asking():
    game = at_turn()
    phone = mover(game)
    redeal = statement(Kind.REDEAL, phone.device.stage.id, phone.device.seat)
    assert unmoved_by(game, *[message(each.keys, redeal) for each in game.phones])


def test_a_move_made_in_time_beats_a_bot_that_has_not_moved():
    game = at_turn()
    slow = go_away(game, mover(game))
    replace(game)
    play(slow, Show(0, 1))
    tell(game, *slow.stored)
    assert game.phones[0].status.people == (0, 1, 2)
    assert len(log(game)) == 1


@pytest.mark.parametrize("seed", range(4))
def test_taking_a_seat_back_never_costs_somebody_else_a_move(seed):
    game = at_turn(seed=seed)
    absent = go_away(game, mover(game))
    replace(game)
    phone = mover(play_until(game, lambda: mover(game)))
    absent.receive(phone.stored)
    absent.choose.take_seat_back()
    assert game.act(phone)
    made = phone.table.snapshot().view.log
    come_back(game, absent)
    assert (log(game), absent.status.role) == (made, Role.PLAYING)


def test_with_two_people_the_one_who_waited_can_take_the_win():
    game = at_turn(None, "easy", None)
    absent = go_away(game, mover(game))
    game.wait(92)
    (stays,) = game.phones
    stays.choose.take_win()
    game.act(absent)  # too late
    come_back(game, absent)
    assert phases(game) == [Phase.GAME_OVER] * 2
    assert absent.table.snapshot().winners == (stays.device.seat,)
    assert record.session(stays.device.history) is None

    game = at_turn()
    phone = others(game, mover(game))[0]
    assert unmoved_by(game, message(phone.keys, statement(Kind.WIN, phone.device.stage.id)))


def test_a_leaver_whose_next_neighbour_is_absent_does_not_stop_the_game():
    game = at_turn()
    leaver = mover(game)
    go_away(game, game.phones[(leaver.device.seat + 1) % 3])
    leaver.choose.leave()
    go_away(game, leaver)
    assert game.play()
    check(game, exact=False)


@pytest.mark.parametrize("seat", range(3))
def test_a_lost_seat_comes_back_with_its_hand_once_all_the_others_agree(seat):
    game = at_turn(moves=2)
    cards = hand(go_away(game, game.phones[seat]))
    first, second = game.phones
    new = game.arrive(game.keys("new phone"))
    game.settle()
    assert (new.status.role, hand(new)) == (Role.WATCHING, ())
    new.choose.ask_for(seat, "Me again")
    game.settle()
    first.choose.admit(new.keys.public, seat)
    go_away(game, first)
    assert new.status.role is Role.WATCHING
    assert not new.device.hand(new.device.stage.play, seat)
    second.choose.admit(new.keys.public, seat)
    game.settle()
    assert (new.status.role, hand(new)) == (Role.PLAYING, cards)


def test_with_two_people_a_lost_hand_can_only_be_dealt_again():
    game = at_turn(None, None)
    seat = go_away(game, mover(game)).device.seat
    new = game.arrive(game.keys("new phone"))
    game.settle()
    new.choose.ask_for(seat, "Me again")
    game.phones[0].choose.admit(new.keys.public, seat)
    game.settle()
    assert new.status.game.no_hand
    new.choose.deal_again()
    game.settle()
    assert phases(game) == [Phase.ORIENT] * 2


def test_a_watcher_takes_over_a_bots_hand_or_is_refused():
    game = at_turn(None, "easy", None, moves=2)
    late, later = game.arrive(game.keys("Late")), game.arrive(game.keys("Later"))
    game.settle()
    for phone in late, later:
        phone.choose.ask_for(1, "Late")
    game.settle()
    game.phones[0].choose.refuse(later.keys.public)
    cards = game.phones[1].device.view(1).hand
    for phone in game.phones[:2]:
        phone.choose.admit(late.keys.public, 1)
    game.settle()
    assert (late.status.role, hand(late)) == (Role.PLAYING, cards)
    assert later.status.game.refused
    assert game.play()
    check(game, exact=False)
