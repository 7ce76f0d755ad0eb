"""Sitting down, starting, and playing again."""

from scout.online import rematch
from scout.online.statements import Kind, statement
from scout.online.status import Role
from scout.table.snapshot import Phase
from tests.online.tables import dealt, go_away, lobby, phases
from tools.harness.phone import ToyKeys
from tools.harness.simulated_table import SimulatedTable


def seated(phone):
    return [player.name or player.level for player in phone.status.seating.players]


def test_friends_sit_down_in_order_and_the_sixth_waits_for_a_place():
    game = lobby(None)
    creator = game.phones[0]
    guests = [game.sit(name) for name in ("Zed", "Amy", "Kim", "Bo", "Late")]
    assert seated(guests[-1]) == ["P0", "Zed", "Amy", "Kim", "Bo"]
    assert guests[-1].status.role is Role.FULL
    creator.choose.remove(guests[0].keys.public)
    guests[1].choose.leave()
    game.settle()
    creator.choose.seat_bot("easy")
    game.settle()
    assert seated(guests[2]) == ["P0", "Kim", "Bo", "Late", "easy"]


def test_a_name_is_one_clean_line():
    game = lobby(None)
    game.sit("  <b>A|n\nn\u202e</b>  " + "x" * 500)
    assert seated(game.phones[0])[1] == "<b>A|n n</b> " + "x" * 11


def test_guests_start_and_get_their_cards_without_an_absent_creator():
    game = lobby()
    go_away(game, game.phones[0])
    first, second = game.phones
    first.choose.start()
    game.settle()
    game.wait(200)
    assert not second.status.started
    second.choose.start()
    game.settle()
    assert phases(game) == [Phase.ORIENT] * 2
    assert first.status.game.pace == "slow"


def test_a_creator_who_is_here_or_only_just_gone_is_waited_for():
    game = lobby(None, None)
    creator, guest = game.phones
    guest.choose.start()
    game.settle()
    game.wait(200)
    go_away(game, creator)  # as to send the link to one more friend
    game.wait(60)
    assert not guest.status.started
    game.wait(40)
    assert guest.status.started


def test_a_full_table_starts_by_itself_without_its_creator():
    game = lobby(None, "easy", "easy", None)
    go_away(game, game.phones[0])
    game.wait(100)
    assert not game.phones[0].status.started
    game.sit("Last")
    game.wait(6)
    game.settle()
    assert phases(game) == [Phase.ORIENT] * 2


def test_the_pace_is_live_if_everyone_is_here_unless_the_creator_chooses():
    assert dealt().phones[1].status.game.pace == "live"
    for chosen, away, pace in (
        ("auto", True, "slow"),
        ("live", True, "live"),
        ("slow", False, "slow"),
    ):
        game = lobby()
        game.phones[0].choose.set_pace(chosen)
        if away:
            go_away(game, game.phones[2])
        game.start().settle()
        assert game.phones[1].status.game.pace == pace


def again(old, phones):
    """These players' phones at the rematch."""
    game = SimulatedTable(2)
    game.invitation = rematch.table(old.phones[0].device)
    for phone in phones:
        join(game, phone)
    return game


def next_keys(phone):
    return ToyKeys(rematch.my_key(phone.device))


def join(game, phone):
    introduction = tuple(rematch.introduction(phone.device.history))
    game.arrive(next_keys(phone)).choose.sit(phone.status.name, introduction)
    game.settle()


def finished(*seats):
    game = dealt(*seats)
    assert game.play()
    return game


def test_a_rematch_names_who_is_awaited_and_starts_when_all_have_answered():
    old = finished(None, None, "easy", None)
    creator, second, third = old.phones
    game = again(old, [second])
    stranger = game.arrive(game.keys("with the link"))
    game.settle()
    assert stranger.status.role is Role.INVITED
    assert game.phones[0].status.lobby.expected == ("P0", "P3")
    game.arrive(next_keys(creator)).choose.leave()
    game.settle()
    game.wait(10)
    assert game.phones[0].status.lobby[-2:] == (("P3",), ("P0",))
    join(game, third)
    assert seated(game.phones[0]) == ["P1", "P3", "easy"]
    assert game.phones[0].table.snapshot().phase is Phase.ORIENT


def test_the_games_won_add_up_over_an_evening():
    game, won = finished(None, None), [0, 0]
    for number in range(3):
        for seat in game.phones[0].table.snapshot().winners:
            won[seat] += 1
        assert game.phones[1].status.game.wins == (tuple(won) if number else ())
        game = again(game, game.phones)
        assert game.play()


def test_a_claim_of_9999_wins_does_not_stop_the_next_rematch():
    game = lobby(None, None)
    for seat, phone in enumerate(game.phones):
        game.phones[0].table.say(statement(Kind.AGAIN, "", seat, phone.keys.public, 9999, ""))
    assert game.start().play()
    assert again(game, game.phones).phones[1].status.game.wins == (9999, 9999)


def test_a_watcher_who_has_asked_is_expected_in_a_bots_place():
    old = dealt(None, "easy", "easy", "easy", "easy")
    watcher = old.arrive(old.keys("Late"))
    old.settle()
    watcher.choose.want_rematch("Late")
    assert old.play()
    game = again(old, old.phones[:1])
    assert game.phones[0].status.lobby.expected == ("Late",)
    join(game, watcher)
    assert seated(game.phones[0]) == ["P0", "Late", "easy", "easy", "easy"]
    assert game.phones[0].status.started
