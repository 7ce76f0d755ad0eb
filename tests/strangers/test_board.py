"""The board's parser and its two lists, with no page."""

from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from scout.errors import MalformedError
from scout.online.digest import digest
from scout.online.strangers import NAMES
from scout.strangers import hour, notices, roll_call, slow_seats
from scout.strangers.notices import MOST_HEARD, Announcement, Offer, Posting
from scout.strangers.roll_call import RollCall
from scout.strangers.slow_seats import PAGE, Posted, SlowSeats

NOW = 1_800_000_000


def offer(number):
    name = NAMES[number % len(NAMES)]
    return Offer(digest(number, size=32), name, digest(number), notices.lock(digest(number)))


def voices(count):
    return tuple(digest(number, size=4) for number in range(count))


def test_a_damaged_notice_is_refused_or_holds_nothing_but_hex_and_a_made_name():
    random, taken = Random(1), 0
    for number in range(5000):
        call = Announcement(random.random() < 0.5, "0" * 8, voices(random.randrange(3)))
        notice = Posting(*[random.choice(two) for two in [(call, None), (offer(number), None)]])
        notice = notice._replace(gone=random.choice(["", digest(number)]))
        text = notices.write(notice)
        assert notices.read(text) == notice
        at = random.randrange(len(text) + 1)
        junk = random.choice([*"09af \n<٣\ud800\0", "", "999", "\ngone x", text, "Bold Lion"])
        with suppress(MalformedError):
            call, offered, gone = notices.read(text[:at] + junk + text[at + random.randrange(3) :])
            taken += 1
            assert not offered or offered.name in NAMES
            fields = [gone, *((call.voice, *call.heard) if call else ())]
            fields += [offered.creator, offered.badge, offered.lock] if offered else []
            assert set("".join(fields)) <= set("0123456789abcdef")
    assert taken > 100


def test_the_longest_notice_fits_a_message_and_a_longer_is_refused():
    longest = Posting(Announcement(False, "0" * 8, voices(MOST_HEARD)), offer(1), digest(1))
    assert len(notices.write(longest)) <= 2500
    assert notices.read(notices.write(longest)) == longest
    with pytest.raises(MalformedError):
        notices.read(notices.write(Posting(Announcement(False, "0" * 8, voices(MOST_HEARD + 1)))))


def test_a_full_live_list_keeps_those_who_were_there_first_until_they_fall_silent():
    roll = RollCall("me")
    for number in range(3 * roll_call.MOST_LISTED):
        roll.hear(Posting(Announcement(False, str(number), ("me",)), offer(number)), 0)
    assert roll.listed(0) == [offer(number) for number in range(roll_call.MOST_LISTED)]
    assert roll.listed(roll_call.LAPSE_SECONDS) == []


def test_only_its_own_word_withdraws_an_offer():
    seats = SlowSeats()
    seats.add("relay", [Posted(NOW, offer(1))], crowded=False)
    seats.withdraw(notices.lock(offer(1).lock))
    assert seats.listed(NOW) == [offer(1)]
    seats.withdraw(notices.lock(digest(1)))
    assert seats.listed(NOW) == []


def test_one_relay_cannot_crowd_out_the_offers_of_another():
    seats = SlowSeats()
    for number in range(2000):
        seats.add("false", [Posted(NOW, offer(number))], crowded=False)
    seats.add("true", [Posted(NOW - 9999, offer(-1))], crowded=False)
    assert len(seats.listed(NOW)) == slow_seats.MOST_FROM_A_RELAY + 1
    assert offer(-1) in seats.listed(NOW)[:2]


def read(times):
    found, pages, stretches = set(), 0, slow_seats.stretches(NOW)
    with suppress(StopIteration):
        first, last = next(stretches)
        while True:
            page = [each for each in times if first <= each <= last][:PAGE]
            found, pages = found | set(page), pages + 1
            first, last = stretches.send(page)
    return found, pages


@pytest.mark.parametrize("length", [1, 10, 100, 1000, 3600])
@pytest.mark.parametrize("ended", [0, 86400])
def test_a_flood_of_up_to_an_hour_hides_no_seat_from_before_or_after_it(length, ended):
    last = NOW - ended
    real = {last + 1, last - length, last - length - 500, NOW - 6 * 86400}
    false = [last - second for second in range(length) for _ in range(PAGE)]
    found, pages = read(sorted([*real, *false], reverse=True))
    assert real <= found
    assert pages <= slow_seats.MOST_PAGES


def test_the_weekly_hour_is_sunday_at_19_utc_and_lasts_an_hour():
    start = int(datetime(2027, 7, 4, 19, tzinfo=UTC).timestamp())
    assert [hour.start(start + by) for by in (-86400, 0, 3599)] == [start] * 3
    assert hour.start(start + 3600) == start + 7 * 86400
