import base64
import zlib
from random import Random

import pytest

from scout.clubs import choices, links, records, standings, statements
from scout.clubs import club as club_module
from scout.clubs.club import ClubRole
from scout.clubs.results import ClubGame, ClubResult, Finisher, entry_id
from scout.clubs.standings import Season
from scout.clubs.statements import ClubKind, short_id, statement
from scout.errors import MalformedError
from scout.online import invitation
from scout.online.invitation import InvitationError
from tools.harness.simulated_club import Member, SimulatedClub, finished_game, simulate


@pytest.fixture
def world():
    world = SimulatedClub(1)
    for name in "Bob", "Cat", "Dan":
        world.arrive(name)
    world.settle()
    return world


def result(*seats, table="a" * 12):
    return ClubResult(
        table, 5, "b" * 12, tuple(Finisher(who.club.me, *rest) for who, *rest in seats)
    )


def say(told, *members):
    for member in members:
        choices.confirm(member.club, told)


def counted(world):
    """Each game's totals by name, on which all members must agree."""
    world.settle()
    (games,) = {tuple(m.club.state.games) for m in world.members if m.club.role is ClubRole.MEMBER}
    people = world.founder.club.state.people
    return [{people[s.who].name: s.total for s in game.counted} for game in games if game.counted]


def test_a_club_of_20_agrees_on_200_games_through_loss_repeats_disorder_and_restarts():
    stored = simulate(20, 200).founder.stored
    assert sum(len(message.text) for _link, message in stored) < 300_000


def test_nobody_is_counted_on_the_word_of_others_however_many(world):
    _ann, bob, cat, dan = world.members
    say(result((bob, 30), (cat, 0)), bob, dan)
    assert counted(world) == []
    say(result((bob, 30), (dan, 20), (cat, 0), table="c" * 12), bob, dan)
    assert counted(world) == [{"Bob": 30, "Dan": 20}]


def test_a_table_counts_once_and_a_liar_cannot_spoil_it_for_the_others(world):
    ann, bob, cat, _dan = world.members
    say(result((ann, 9), (bob, 5), (cat, 1)), ann, bob, ann)
    say(result((ann, 9), (bob, 5), (cat, 50)), cat)
    assert counted(world) == [{"Founder": 9, "Bob": 5}]
    say(result((ann, 9), (bob, 5), (cat, 1)), cat)
    say(result((ann, 1), (bob, 5), (cat, 1)), ann, bob)
    assert counted(world) == [{"Founder": 9, "Bob": 5, "Cat": 1}]


def test_leaving_a_table_accepts_only_the_last_place(world):
    ann, bob, *_ = world.members
    choices.add(bob.club, statement(ClubKind.QUIT, "a" * 12))
    say(result((ann, 9), (bob, 5)), ann)
    assert counted(world) == []
    say(result((ann, 9), (bob, 20, True)), ann)
    assert counted(world) == [{"Founder": 9, "Bob": 20}]
    assert standings.table(bob.club.state.games)[0][::3] == (ann.club.me, 1)


def test_removing_a_second_identity_undoes_its_games_and_leaving_does_not(world):
    ann, bob, cat, dan = world.members
    say(result((bob, 30), (dan, 0)), bob, dan)
    say(result((bob, 1), (cat, 2), (dan, 3), table="c" * 12), bob, cat, dan)
    choices.remove(bob.club, cat.club.me)
    cat.club.say(statement(ClubKind.REMOVE, bob.club.me, 0), statement(ClubKind.NAME, 9, "Mine"))
    choices.leave(cat.club)
    assert len(counted(world)) == 2
    choices.remove(ann.club, dan.club.me)
    assert counted(world) == [{"Bob": 1, "Cat": 2}]
    assert (dan.club.role, bob.club.state.name, bob.club.has_gap) == (ClubRole.REMOVED, "", False)


def test_a_new_link_reaches_every_member_and_nobody_else(world):
    ann, bob, cat, dan = world.members
    world.play([bob, cat])
    old = ann.club.link
    choices.remove(ann.club, dan.club.me)
    for _ in range(2):
        ann.club.change_link()
    late, invited = world.arrive("Late", old), world.arrive("Invited")
    assert len(counted(world)) == 1
    assert [m.club.link for m in (bob, cat, dan, late)] == [ann.club.link] * 2 + [old] * 2
    assert (late.club.role, invited.club.role) == (ClubRole.OLD_LINK, ClubRole.MEMBER)
    assert late.club.me not in invited.club.state.people
    assert not bob.club.next_link()
    bob.club.move_to(old._replace(secret="1" * 30 + "09"))
    assert bob.club.link == ann.club.link


def test_the_link_can_be_changed_only_so_often(world):
    club = world.founder.club
    for _ in range(links.LAST + 1):
        club.change_link()
    assert (links.number(club.link), club.role) == (links.LAST, ClubRole.MEMBER)


def test_a_crowd_cannot_oust_a_member(world):
    for number in range(55):
        stranger = Member(world.founder.club.link, world.keys(str(number)))
        choices.join(stranger.club, "Stranger", "")  # as if it were the first
        world.members[1].receive(stranger.stored)
    members = world.members[1].club.state.members
    assert len(members) == 50
    assert {each.club.me for each in world.members} <= members.keys()
    late = Member(world.founder.club.link, world.keys("late"))
    late.receive(world.members[1].stored)
    assert late.club.role is ClubRole.FULL


def test_one_member_cannot_take_all_the_room(world, monkeypatch):
    monkeypatch.setattr(club_module, "MOST_OF_ONE", 240)  # ten of the stand-in's events
    ann, bob, cat, _dan = world.members
    for number in range(30):
        bob.club.say(statement(ClubKind.RECORD, "a" * 12, number, "A" * 2000))
    say(result((ann, 1), (cat, 2)), ann, cat)
    cat.receive(bob.stored + ann.stored)
    assert len(cat.club.state.notes.said(ClubKind.RECORD)) < 10
    assert cat.club.state.games[0].counted
    assert bob.club.fullness > 1


def test_a_device_notices_a_result_that_others_have_heard(world):
    ann, bob, cat, dan = world.members
    world.play([ann, bob])
    cat.receive(ann.stored + bob.stored)
    world.play([cat, dan])
    dan.receive([each for each in cat.stored if each[1].author == cat.keys.public])
    assert dan.club.has_gap
    world.settle()
    assert not dan.club.has_gap


def test_an_entry_is_marked_corrected_and_struck_only_by_those_concerned(world):
    ann, bob, cat, dan = world.members
    for total in 3, 4:
        choices.enter(ann.club, "pad", total, result((bob, total), (cat, 7)).seats)
    choices.strike(dan.club, entry := entry_id(ann.club.me, short_id("pad")))
    assert counted(world) == [{"Bob": 4, "Cat": 7}]
    assert [(g.entered_by, g.result.time) for g in dan.club.state.games] == [(ann.club.me, 3)]
    choices.strike(cat.club, entry)
    assert counted(world) == []


def game(*totals):
    seats = tuple(Finisher(who, total) for who, total in zip("abcde", totals, strict=False))
    return ClubGame(ClubResult("", 0, "", (*seats, Finisher("hard", 10))), frozenset("abcde"))


def test_ratings_are_openskill_s_and_a_bot_s_win_is_nobody_s():
    # Its manual's duel of newcomers: 27.635 and 22.365, each give or take 8.066.
    assert standings.table([game(20, 0)]) == [("a", 1069, 1, 1), ("b", 963, 1, 0)]
    games = [game(5, 0), game(1, 1, 12), game(0, 3, 2)]
    assert {row.member: row[2:] for row in standings.table(games)} == {
        "a": (3, 0), "b": (3, 0), "c": (2, 1),
    }  # fmt: skip
    assert standings.head_to_heads(games, "a") == [("b", 1, 1, 1), ("c", 0, 0, 2)]


def test_seasons_are_quarters_by_utc():
    assert [Season.at(1_806_537_600 + step) for step in (-1, 0)] == [(2027, 1), (2027, 2)]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_record_gives_its_own_game_or_is_refused(players):
    session, random = finished_game(players, 0)._replace(guessed=((1, 0),)), Random(players)
    moves = records.moves_id(each.log for each in session.game.rounds)
    told = ClubResult("", 0, moves, tuple(Finisher("", total) for total in session.game.totals()))
    text = records.pack(session)
    assert records.unpack(text, told, session.players)._replace(seed=0) == session
    for other in told._replace(moves="0" * 12), told._replace(seats=(Finisher("", 99),) * players):
        with pytest.raises(MalformedError):
            records.unpack(text, other, session.players)
    data = zlib.decompress(base64.b64decode(text), -15)
    for _ in range(60):
        at = random.randrange(len(data))
        broken = data[:at] + bytes([random.randrange(16)]) + data[at + 1 :] * random.randrange(2)
        code = base64.b64encode(zlib.compress(broken, 1, -15)).decode()
        try:
            found = records.unpack(random.choice([code, code, mangled(code, random)]), told, ())
        except MalformedError:
            continue
        assert found.game.scores() == session.game.scores()


def mangled(text, random):
    at, junk = (
        random.randrange(len(text)),
        ["", "|", "\n", " ", "9" * 9, "-", "!", ":", "٣", "\ud800"],
    )
    piece = random.choice([*junk, text[random.randrange(len(text)) :][:20]])
    return text[:at] + piece + text[at + random.randrange(4) :]


def test_a_count_that_is_driven_to_its_limit_stops_no_result(world):
    ann, bob, cat, dan = world.members
    ann.club.say(statement(ClubKind.REMOVE, dan.club.me, 999_999))
    world.settle()
    say(result((bob, 1), (cat, 2)), bob, cat)
    assert counted(world) == [{"Bob": 1, "Cat": 2}]


def test_no_message_breaks_a_club(world):
    ann, bob, cat, dan = world.members
    world.play([bob, cat])
    choices.enter(bob.club, "pad", 1, result((bob, 1), (cat, 2)).seats)
    choices.strike(bob.club, "a" * 12)
    choices.rename(ann.club, "Club")
    choices.remove(ann.club, dan.club.me)
    choices.leave(cat.club)
    ann.club.change_link()
    lines = [
        line for m in (ann, bob, cat) for _, each in m.stored for line in statements.read(each.text)
    ]
    random, taken = Random(0), 0
    for _ in range(30):
        target = Member(bob.club.link, bob.keys)
        target.receive(bob.stored)
        for _ in range(40):
            text = mangled(statements.write([random.choice(lines)]), random)
            author = random.choice([ann, bob, cat]).keys.public
            before = target.club.state
            target.club.hear(bob.club.link, [club_module.Message(author, text, text)])
            state = target.club.state
            taken += state is not before
            assert len(state.name) <= 24
            assert all(table.opener in state.people for table in state.tables.values())
            assert target.club.role in ClubRole
            assert isinstance(target.club.has_gap, bool)
            for played in state.games:
                assert Season.at(played.result.time).year >= 1970
            assert all(row.games for row in standings.table(state.games))
    assert 100 < taken < 1100


def test_only_a_member_can_say_that_the_club_is_newer(world):
    ann, bob, *_ = world.members
    for keys, outdated in (world.keys("stranger"), False), (bob.keys, True):
        ann.club.hear(ann.club.link, [keys.sign("SCOUT club 2\nanything")])
        assert ann.club.outdated is outdated


def test_a_damaged_link_is_refused_and_never_leads_elsewhere(world):
    link, random = world.founder.club.link, Random(0)
    for _ in range(2000):
        try:
            assert links.unpack(mangled(invitation.pack(link), random)) == (link, "")
        except InvitationError:
            continue
    with pytest.raises(InvitationError):
        links.unpack(invitation.pack(link._replace(secret="f" * 32)))
