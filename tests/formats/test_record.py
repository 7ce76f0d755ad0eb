import base64
import re
import zlib
from pathlib import Path

import pytest

from scout import Game, Reason, link
from scout.record import MAX_BYTES, MAX_MOVES, Cause, RecordError, decode, read, write
from scout.session import Player
from tools.harness.games import finished_game, long_round, seated

# Players keep records and links: a stored sample is never changed, and must always open.
SAMPLES = Path(__file__).parents[1] / "released"
RECORD = (SAMPLES / "record-1.txt").read_text(encoding="utf-8")
LINK = (SAMPLES / "link-1.txt").read_text(encoding="utf-8").strip()


def refusal(reader, text):
    with pytest.raises(RecordError) as caught:
        reader(text)
    return caught.value


def test_version_1_opens_whole():
    session = read(RECORD)
    assert session.players == (Player("Ann: <b>#1</b>"), Player("", "hard"), Player("さくら"))
    assert (session.seed, session.daily, session.assisted) == (7, "2027-01-03", True)
    assert session.game.scores() == ((9, 3, 11),)
    assert [len(played.log) for played in session.game.rounds] == [22, 5]
    assert link.unpack(LINK) == session
    assert write(session) == RECORD


def test_a_round_that_is_over_differs_from_the_next_one_begun():
    over = finished_game(3, seed=1).game.through(0)
    for game in (over, over.next_round(), over.next_round().orient(2, True)):
        assert read(write(seated(game))).game == game


@pytest.mark.parametrize(
    "name",
    [
        "",
        "End of record",
        "SCOUT record, version 2",
        "P1 show 3",
        ": > #",
        "A: P1 keep",
        "10:02",
        "\"'`",
        "علی\u200cرضا",
    ],
)
def test_any_name_survives(name):
    session = seated(Game.new(2, 1))._replace(players=(Player(name), Player(name, "easy")))
    assert read(write(session)) == session


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text,
        lambda text: "My best SCOUT record 2\n=====\n[10:32] Ann: " + text + "Sent from my phone",
        lambda text: text.strip() + " what do you think?",
        lambda text: text.strip() + ". (edited)",
        lambda text: f'"{text.strip()}"',
        lambda text: re.sub(r"(hand:( \S+){9}) ", "\\1\n> ", text),
        lambda text: f"```\n{text}```",
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.replace("\n\n", "\n").strip(),
        lambda text: text.replace("\n", "\n> "),
        lambda text: text.replace("\n", "\n\u200e"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE} "),
        lambda text: re.sub(r"(show \d+)-", "\\1\N{EN DASH}", text),
    ],
)
def test_what_chat_apps_and_editors_do_changes_nothing(change):
    def folded(session):
        return session._replace(players=[(name.lower(), level) for name, level in session.players])

    assert folded(read(change(RECORD))) == folded(read(RECORD))


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (1, "SCOUT record, version 3", Cause.NEWER),
        (3, "P2 wizard:", Cause.BAD_PLAYERS),
        (3, "P3 easy:", Cause.OUT_OF_PLACE),
        (5, "First: P4", Cause.OUT_OF_PLACE),
        (7, "Daily: 2027-02-30", Cause.UNREADABLE),
        (10, "Round 1, not begun", Cause.OUT_OF_PLACE),
        (11, "P1 hand: 7/7", Cause.BAD_CARD),
        (11, "P1 hand: 1/2", Cause.BAD_DEAL),
        (11, "P1 hand: 1/2 2/1", Cause.BAD_DEAL),
        (11, "P1 hand: 1/10", Cause.BAD_DEAL),
        (15, "P1 keep", Reason.ALREADY_ORIENTED),
        (16, "P3 show 1", Reason.NOT_ORIENTED),
        (17, "P1 show 1", Cause.WRONG_TURN),
        (17, "P3 show 13", Reason.NOT_IN_HAND),
        (17, "P3 scout left to 1", Reason.EMPTY_TABLE),
        (17, "P3 show off", Cause.UNREADABLE),
        (17, "nice move!", Cause.UNREADABLE),
    ],
)
def test_a_broken_record_names_the_line_and_the_cause(line, text, cause):
    lines = RECORD.splitlines()
    lines[line - 1] = text
    error = refusal(read, "\n".join(lines))
    assert (error.line, error.cause) == (line, cause)
    assert error.text in text
    assert str(error) == f"Line {line}: {cause.value} ({error.text})."


@pytest.mark.parametrize("every", [1, 2, 7])
@pytest.mark.parametrize(
    "prefix",
    [
        "[10:02] Ann: ",
        "[10:02 AM]Ann: ",
        "\u200e[04/01/2027, 10:02:33] ~ Ann B.: ",
        "1/4/27, 10:02\u202fAM - +31 6 1234: ",
        "[10:02] さくら：",
        "10:02 <Ann> ",
        "10:02\tAnn\t",
        "Ann: ",
        "> > [10:02] Ann: ",
        "Ann, [04.01.2027 10:02]\n",
        "Ann — Today at 10:02\n",
        "> Ann:\n",
        "```\nAnn  10:02 AM\n```text\n",
        "[10:02] Bob: nice!\n[10:03] Ann: ",
    ],
)
def test_a_record_split_over_messages(prefix, every):
    lines = enumerate(RECORD.splitlines(keepends=True))
    assert read("".join(prefix * (at % every == 0) + line for at, line in lines)) == read(RECORD)


def test_a_misspelt_move_is_not_taken_for_talk():
    text = RECORD.replace("End of record", "[10:02] Ann: P1 shwo 2\nEnd of record")
    assert refusal(read, text).cause == Cause.UNREADABLE


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_must_be_utf8(encoding):
    text = RECORD.replace("さくら", "Zoë")
    assert decode(text.encode("utf-8-sig")) == text
    assert refusal(decode, text.encode(encoding)).cause == Cause.NOT_UTF8


def test_a_round_cannot_begin_before_the_last_is_over():
    text = write(long_round(4)).replace("Round 2, not begun", "Round 2")
    assert refusal(read, text).cause == Reason.ROUND_NOT_OVER


def test_a_record_cut_at_any_line_is_refused():
    lines = RECORD.splitlines(keepends=True)
    causes = {refusal(read, "".join(lines[:kept])).cause for kept in range(1, len(lines))}
    assert causes == {Cause.CUT_SHORT}


def test_other_text_is_refused():
    assert refusal(read, "").cause == refusal(read, "1. e4 e5").cause == Cause.NOT_A_RECORD
    assert refusal(read, RECORD + RECORD).cause == Cause.OUT_OF_PLACE
    assert len(refusal(read, RECORD.replace("Assisted", "x" * 9999)).text) <= 40


def test_limits():
    assert refusal(read, RECORD + "é" * (MAX_BYTES // 2)).cause == Cause.TOO_BIG
    longest = write(long_round(MAX_MOVES))
    assert len(read(longest).game.round.log) == MAX_MOVES
    one_more = longest.replace("P1 keep", "P1 show 1")
    assert refusal(read, one_more).cause == Cause.TOO_MANY_MOVES


def test_a_link_is_short_and_safe_in_a_url():
    packed = [link.pack(finished_game(5, seed)) for seed in range(6)]
    assert all(re.fullmatch(r"e[\w-]{1,2000}A", text, re.ASCII) for text in packed)
    assert link.unpack(f" {LINK[:70]}\r\n{LINK[70:]}).") == read(RECORD)


@pytest.mark.parametrize("text", ["", "é", LINK[:-8], LINK[1:], LINK[:99] + LINK[103:], RECORD])
def test_a_damaged_link_is_refused(text):
    assert refusal(link.unpack, text).cause == Cause.BAD_LINK


def test_a_small_link_cannot_unpack_into_a_huge_text():
    bomb = base64.urlsafe_b64encode(zlib.compress(bytes(10 * MAX_BYTES))).decode()
    assert refusal(link.unpack, bomb).cause == Cause.TOO_BIG
