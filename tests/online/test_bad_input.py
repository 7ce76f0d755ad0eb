"""Messages and links that are damaged, made up or too many."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scout import link
from scout.online import invitation, lobby, messages, statements, steps
from scout.online.invitation import Invitation, InvitationError, LinkFault
from scout.online.statements import Kind, statement
from tests.online import tables
from tests.online.tables import at_turn, dealt, message, unmoved_by
from tools.harness.phone import ToyKeys
from tools.harness.simulation import check

TABLE, KEY = Invitation("ab" * 16, "cd" * 32), "ef" * 32


@pytest.mark.parametrize("key", ["", KEY])
def test_a_link_survives_a_chat_app(key):
    url = f"https://example.org/#table={invitation.pack(TABLE, key)}"
    for text in (url, f"Join us ({url}).", f"{url[:60]}\n> {url[60:]} 2 seats left"):
        assert invitation.unpack(link.fragment(text)[1]) == (TABLE, key)


@pytest.mark.parametrize("key", ["", KEY])
def test_a_link_that_is_cut_short_or_mistyped_says_so(key):
    payload = invitation.pack(TABLE, key)
    cut = [payload[:length] for length in range(len(payload))]
    mistyped = [f"{payload[:at]}x{payload[at + 1 :]}" for at in range(len(payload) - 4)]
    for damaged in {*cut, *mistyped} - {payload}:
        with pytest.raises(InvitationError) as refusal:
            invitation.unpack(damaged)
        assert refusal.value.fault is LinkFault.DAMAGED


def test_a_link_from_a_newer_version_says_so():
    with pytest.raises(InvitationError) as refusal:
        invitation.unpack("3.whatever")
    assert refusal.value.fault is LinkFault.NEWER


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from(["", "1.", "1.i.", "2.s."]), st.text() | st.text("Aa0_-=", min_size=70))
def test_any_other_text_is_no_invitation(start, text):
    with pytest.raises(InvitationError):
        invitation.unpack(start + text)


def test_a_newer_message_is_noticed_only_from_someone_at_the_table():
    game = dealt()
    phone, text = game.phones[1], "SCOUT table 3\nanything"
    phone.receive([ToyKeys("stranger").sign(text)])
    assert not phone.device.outdated
    phone.receive([game.phones[0].keys.sign(text)])
    assert phone.device.outdated


@pytest.mark.parametrize(
    "text",
    ["", "SCOUT table 1", "SCOUT table 1\n", "SCOUT table 0\nleave|", "SCOUT table 1\nleave|x",
     "SCOUT table 1\nleave|\nnonsense", "SCOUT table 1\nleave|\nsit||0|\ud800",
     "SCOUT table 1\n" + "leave|\n" * 800 + "leave|"],
    ids=range(8),
)  # fmt: skip
def test_a_malformed_or_oversize_message_is_refused_whole(text):
    game = at_turn()
    for phone in game.phones:
        phone.receive([messages.Message(game.phones[0].keys.public, text, "")])
    assert game.phones[0].device.playing


@pytest.mark.parametrize("seed", range(4))
def test_mangled_statements_from_a_seat_never_break_a_device(seed):
    random, game = Random(seed), dealt(*[None] * (2 + seed % 2), seed=seed)
    assert game.play()
    lines = [(p.keys, line) for p in game.phones for x in p.stored for line in x.text.split("\n")]
    pieces = sorted({piece for _, line in lines for piece in line.split("|")} | set("0123459"))
    phone = game.arrive(game.phones[1].keys)
    random.shuffle(lines)
    for keys, line in lines:
        for _ in range(4):
            fields = line.split("|")
            at = random.randrange(len(fields))
            cut = random.randrange(len(fields[at]) + 1)
            typo = fields[at][:cut] + random.choice("019a /:") + fields[at][cut + 1 :]
            fields[at] = random.choice([typo, random.choice(pieces), fields[at][:cut]])
            phone.receive([message(keys, "|".join(fields))])
            phone.device.log = messages.MessageLog()  # so that its limits shield nothing
        phone.receive([message(keys, line)])
        if phone.device.seat is not None:
            assert phone.table.snapshot().seating.you == phone.device.seat
    assert phone.device.stage.keys


def test_5_kb_is_kept_of_someone_with_no_seat():
    phone, asker = dealt().phones[0], ToyKeys("asker")
    phone.receive([message(asker, statement(Kind.SIT, "", n, "x" * 100)) for n in range(20)])
    assert 4000 < sum(len(m.text) + 500 for m in phone.device.log.messages([asker.public])) <= 5000


def test_a_crowd_of_strangers_is_not_kept_and_does_not_stop_the_game():
    game = tables.lobby(None)
    phone = game.phones[0]
    crowd = [message(ToyKeys(f"{n}"), statement(Kind.SIT, "", 9, n)) for n in range(500)]
    phone.receive(crowd)
    assert len(phone.stored) == 1 + 50
    assert len(lobby.guests(phone.device.history)) == 5

    game = at_turn()
    assert unmoved_by(game, *crowd)
    assert {each.author for each in game.phones[0].stored} == {p.keys.public for p in game.phones}
    assert game.play()
    check(game, exact=True)


@pytest.mark.parametrize("at_once", [1, 100])
def test_what_one_seat_can_make_the_others_keep_is_limited(at_once):
    phone, flooder, _ = dealt().phones
    votes = [statement(Kind.VOTE, f"{n:024}", 0) for n in range(1500 if at_once == 1 else 20_000)]
    starts = range(0, len(votes), at_once)
    phone.receive([message(flooder.keys, *votes[at : at + at_once]) for at in starts])
    assert phone.device.notes.said(Kind.VOTE, votes[0].at)
    assert not phone.device.notes.said(Kind.VOTE, votes[-1].at)
    assert not flooder.status.exhausted
    flooder.table.say(*[statement(Kind.VOTE, f"{n:024}", 0) for n in range(20_000)])
    assert flooder.status.exhausted


def test_steps_that_must_wait_are_tried_once_for_each_message(monkeypatch):
    phone, flooder, _ = dealt().phones
    tried, after, at = [], steps.after, phone.device.stage.id
    monkeypatch.setattr(steps, "after", lambda *given: tried.append(1) or after(*given))
    early = [statement(Kind.SEAT, at, 0, f"{n:064}") for n in range(30)]
    phone.receive(
        [message(flooder.keys, *early, *[statement(Kind.SIT, "", n, "") for n in range(99)])]
    )
    assert 30 <= len(tried) <= 60


def test_the_longest_real_game_is_far_below_the_limits(monkeypatch):
    monkeypatch.setattr(messages, "SEAT_BYTES", messages.SEAT_BYTES // 3)
    game = dealt(None, "easy", "easy", "easy", "easy")
    assert game.play()
    phone = game.phones[0]
    assert not phone.status.exhausted
    assert all(len(each.text.encode()) <= statements.SENT_BYTES for each in phone.written)
