"""An unfinished online table of 0.2.0: Ann, Björn and a bot, in the second round.

`tests/e2e/test_online.py` plays it to its end from the two browsers' storage, with the real keys.
"""

import json
from pathlib import Path

import pytest

from scout.online import invitation, old_shuffle, statements
from scout.online.device import Device
from scout.online.messages import Message
from scout.online.statements import Kind
from scout.rules.cards import deck
from tests.web.stand_in import MemoryStorage
from tools.harness.phone import ToyKeys
from tools.harness.simulated_table import SimulatedTable
from tools.harness.simulation import check
from web.online.followed import table_id
from web.saves import tables
from web.saves.storage import Storage

RELEASED = json.loads((Path(__file__).parent / "online-table-1.json").read_text("utf-8"))
TABLE, _ = invitation.unpack(RELEASED["invitation"].removeprefix("#table="))


def device_of(person):
    table, key = invitation.unpack(RELEASED["people"][person]["seat link"].removeprefix("#table="))
    device = Device(table, ToyKeys(key))
    device.hear([Message(author, text, "") for author, text in RELEASED["decrypted"]])
    return device


@pytest.mark.parametrize("person", RELEASED["people"], ids=["Ann", "Björn"])
def test_a_seat_is_listed_and_its_link_leads_to_the_same_messages(person):
    (seat,) = tables.seats(Storage(MemoryStorage(person["storage"]), lambda: None))
    assert seat.state == person["phase"]
    assert [player.name for player in seat.players] == ["Ann", "Björn", ""]
    assert (invitation.unpack(seat.link)[0], seat.id) == (TABLE, table_id(TABLE))
    events = [
        json.loads(text) for key, text in person["storage"].items() if key.startswith("mail:")
    ]
    assert {tuple(event["tags"][0]) for event in events} == {("t", TABLE.tag)}
    assert TABLE.cipher_key == RELEASED["cipher key"]


def test_its_messages_add_up_to_the_same_game():
    stage = device_of(0).stage
    assert (stage.version, len(stage.done)) == (1, 1)
    assert [str(card) for card in stage.play.public.table] == RELEASED["people"][0]["table"]
    assert len(stage.play.public.seats[1].hand) == len(RELEASED["people"][1]["hand"])


def test_a_dealers_key_gives_the_same_hands_and_salts():
    device = device_of(0)
    stage = device.stage
    hands = old_shuffle.deal_hands(deck(3), 3, device.seed("deal", stage.start))
    assert tuple(map(old_shuffle.commitments, hands)) == stage.done[0].shuffle.commitments


def old_game(*seats):
    """As a page of 0.2.0 starts one."""
    game = SimulatedTable(1)
    keys = [game.keys(f"P{seat}") for seat, level in enumerate(seats) if not level]
    public = iter(each.public for each in keys)
    lobby = Device(game.invitation, keys[0]).history.lobby.id
    start = f"start|{lobby}|{' '.join(level or next(public) for level in seats)}"
    said = [
        each.sign(f"SCOUT table 1\nsit||{n}|P{n}" + f"\n{start}" * (not n))
        for n, each in enumerate(keys)
    ]
    for each in keys:
        game.arrive(each).receive(said)
    game.settle()
    return game


def test_at_such_a_table_this_version_says_only_what_0_2_0_understands():
    game = old_game(None, "easy", None, None)
    game.play(150)
    game.settle()
    game.phones[1].choose.leave()
    game.settle()
    leaver = game.phones.pop(1)
    assert game.play()
    check(game, exact=False)
    texts = [each.text for phone in (*game.phones, leaver) for each in phone.written]
    assert {text.partition("\n")[0] for text in texts} == {"SCOUT table 1"}
    kinds = {statements.parse(line).kind for text in texts for line in statements.read(text)}
    assert kinds <= {"sit", "start", "deal", "hands", "flip", "move", "open", "leave", "relieve"}
    assert Kind.OLD_RELIEVE in kinds


def test_such_a_table_goes_on_without_someone_who_has_vanished():
    game = old_game(None, None, None)
    game.play(100)
    del game.phones[1:]
    assert game.play()
