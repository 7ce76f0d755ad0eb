"""Whatever is stored, or comes from a paired device, every screen still opens."""

import tracemalloc
import zlib
from base64 import b64encode
from contextlib import suppress
from random import Random

import pytest

from scout.online.invitation import InvitationError
from scout.online.messages import Message
from tests.formats.damage import TRIES, damaged_json, damaged_text, damaged_value
from tests.released.test_0_2_0 import STORED
from tests.web.online.people import play
from tests.web.pairing.owner import Owner
from tests.web.stand_in import MemoryStorage
from web.pairing import inbox, items, letters, link, numbers
from web.pairing.outbox import Outbox
from web.saves import backup, clubs, pads, pairing, tables
from web.saves.storage import Storage
from web.ui.places import Place, Route

LISTS = "home games calendar pad puzzle course pair"


@pytest.fixture
def used(visit):
    """The storage of someone who has tried everything, less what takes long to check."""
    me = Owner(visit)
    tab = me.device(stored={key: text for key, text in STORED.items() if "past:" not in key})
    storage = tab.page.context.saves.storage
    scores = {"players": 2, "first": 1, "name.0": "Ann", "0.ending": "emptied", "0.ender": 0}
    scores |= {f"0.{seat}.{count}": seat for seat in (0, 1) for count in pads.COUNTS}
    pads.change(storage, "a", scores)
    me.pair(tab, other := me.device())
    friend = me.table(tab)
    play(tab, friend, until=lambda: tab.phase == "turn")
    tab.wait(40)
    tab.act("club")
    tab.act("save-names", {"name": "Ann", "club": "Tuesdays"})
    for each in tab, other, friend:
        each.close()
    return tab.storage.kept


def open_every_screen(tab):
    storage = tab.page.context.saves.storage
    places = [Place(Route(name)) for name in LISTS.split()]
    places += [Place(Route.TABLE, seat.id) for seat in tables.seats(storage)]
    places += [Place(Route.CLUB, club.id) for club in clubs.memberships(storage)]
    for place in places:
        tab.go_to(place)
    tab.act("export")
    tab.close()


def test_damaged_storage_stops_no_screen(used, visit):
    for seed in range(TRIES // 100):
        random = Random(seed)
        stored = {
            key: damaged_value(text, random) if random.random() < 0.6 else text
            for key, text in used.items()
        }
        open_every_screen(visit(storage=MemoryStorage(stored)))


def test_a_damaged_letter_is_dropped_or_merged(used):
    random, heard = Random(1), 0
    shared = {key: text for key, text in used.items() if key.startswith(items.SHARED)}
    storage = Storage(MemoryStorage(used))
    (group,) = pairing.groups(storage)
    for number in range(TRIES // 3):
        key = random.choice(list(shared))
        text = damaged_value(shared[key], random)
        contents = {random.choice([key, damaged_text(key, random)]): text}
        letter = [number, {"a" * 12: 3}, ["b" * 12], "have", contents, "0" * 20, ""]
        texts = letters.write(damaged_json(letter, random) if number % 3 == 0 else letter)
        whole, _ = letters.read([Message("c" * 64, text, "") for text in texts])
        for device, each in whole:
            storage = Storage(MemoryStorage(used))
            pairing.store(storage, numbers.hearing(group, "me", device, each))
            assert pairing.load(storage, group.id)
            inbox.take_in(storage, Outbox(storage, group.id), [each.contents])
            assert backup.contents(storage).keys() >= shared.keys() - {"ledger:puzzles"}
            assert all(abs(seat.age) < 10**13 for seat in tables.seats(storage))
            heard += 1
    assert TRIES // 6 < heard < TRIES // 3


@pytest.mark.parametrize("number", ["Infinity", "NaN", "1e999", "9" * 400], ids=len)
def test_a_number_that_arithmetic_would_overflow_on_is_damage(number):
    seat = '[2, "link", 0, "lobby", [], 0, false, 5, [], "", 0, [["at", 0, 5, 5]]]'
    assert tables.parse("table:a", seat)
    assert tables.parse("table:a", seat.replace("5", number)) is None


@pytest.mark.parametrize("heard", [[], [None], 7])
def test_a_pairing_with_damaged_counts_is_not_followed(heard):
    storage = Storage(MemoryStorage())
    pairing.store(storage, pairing.Group("a", "secret", "key", 0, {"b": 1}, {"b": heard}, []))
    assert pairing.groups(storage) == []


def test_a_letter_that_unpacks_to_100_mb_is_dropped_unread():
    packer = zlib.compressobj()
    packed = b"".join(packer.compress(b" " * 10**6) for _ in range(100)) + packer.flush()
    message = Message("c" * 64, f"SCOUT devices 1\n00000000 0 1\n{b64encode(packed).decode()}", "")
    tracemalloc.start()
    found, (_, peak) = letters.read([message]), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (found, peak < 10**7) == (([], []), True)


def test_a_damaged_pairing_link_is_refused_and_never_leads_elsewhere():
    random, secret, read = Random(1), "0123456789abcdef" * 2, []
    for _ in range(TRIES):
        with suppress(InvitationError):
            read.append(link.unpack(damaged_text(link.pack(secret), random)))
    assert set(read) == {secret}
    assert len(read) < TRIES // 2
