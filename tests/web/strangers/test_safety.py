"""Names, seats and avoiding, whatever the other page sends."""

import json
from collections import defaultdict

from scout.online import strangers
from scout.online.statements import Kind, statement
from scout.online.status import Role
from scout.online.strangers import NAMES
from tests.web.online.people import offers, play, words
from tests.web.strangers.people import NOBODY, part, say, seats, table, together, watch_link
from tools.site.shell import _catalog
from web.saves import backup, profile
from web.words import circus, text

RUDE = "Rude words"


def events(internet):
    return list(internet.relays["one"].events.values())


def test_typed_names_go_neither_way_at_the_table_its_rematch_or_its_record(seek, visit, internet):
    ann = visit()
    storage = ann.page.context.saves.storage
    profile.choose(storage, name="Annabelle", face=profile.FACES[1])
    mine = profile.read(storage)
    ann.act("lineup", {"name0": "Annabelle"})
    bob = seek(tab=ann) and seek()
    say(bob, statement(Kind.SIT, "", 99, RUDE))
    ann.wait(2)
    assert RUDE not in words(ann)
    play(ann, bob)
    assert {player.name for player in ann.page.context.load(table(ann).id).session.players} <= {
        *NAMES
    }
    bob.act("rematch")
    key = table(bob).table.device.me
    say(bob, statement(Kind.AGAIN, "", 0, key, 0, RUDE), statement(Kind.SIT, "", 99, RUDE))
    ann.act("rematch")
    ann._run(lambda: table(ann).choose.sit("Annabelle"))
    assert RUDE not in words(ann) + "".join(ann.said) + backup.export(ann.page.context.saves)
    assert not any(RUDE in player.name for seat in seats(ann) for player in seat.players)
    sent = json.dumps(events(internet))
    assert "Annabelle" not in sent
    assert "face|" not in sent
    assert profile.read(storage) == mine


def test_every_made_name_is_short_and_distinct_in_every_language():
    assert (
        tuple(strangers.MANNERS.split()),
        tuple(strangers.PERFORMERS.split()),
    ) == (circus.MANNERS, circus.PERFORMERS)
    for language in set(text.LANGUAGES) - {"en"}:
        text.use(language, _catalog(language))
        names = set(map(circus.translated, NAMES))
        text.use("en", None)
        assert len(names - set(NAMES)) == len(NAMES)
        assert max(map(len, names)) <= 25


def test_an_owner_cannot_bring_a_bot_or_a_third_person_or_cut_the_game_short(seek):
    ann = seek("slow")
    ann.network.cut = True
    bob = seek("slow")
    owner, guest = table(bob).status.keys
    lobby = table(bob).table.device.history.lobby.id
    say(ann, statement(Kind.BOT, "", 1, "easy"))
    for third in "easy", "f" * 64:
        say(ann, statement(Kind.START, lobby, f"{owner} {guest} {third}", 0, "full"))
    say(ann, statement(Kind.START, lobby, f"{owner} easy", 0, "full"))
    say(ann, statement(Kind.START, lobby, f"{owner} {guest}", 0, "one"))
    assert table(bob).status.keys == (owner, guest)
    assert not table(bob).status.started
    say(ann, statement(Kind.START, lobby, f"{owner} {guest}", 0, "full"))
    assert table(bob).status.started


def test_a_guest_cannot_start_the_game_for_its_owner(seek):
    ann = seek()
    ann.show(False)
    bob = seek()
    keys, lobby = table(bob).status.keys, table(bob).table.device.history.lobby.id
    say(bob, statement(Kind.READY), statement(Kind.START, lobby, " ".join(keys), 1, "full"))
    assert not table(ann).status.started


def test_an_outsider_may_watch_and_gets_no_seat_now_or_in_the_rematch(seek, visit):
    ann, bob = seek(), seek()
    eve = visit(fragment=watch_link(ann))
    assert (eve.phase, "ask" in eve.values("data-value")) == ("watching", False)
    (followed,) = eve.online.followed()
    eve._run(lambda: (followed.hold(), followed.choose.ask_for(1, RUDE)))
    eve._run(lambda: followed.choose.want_rematch(RUDE))
    say(bob, statement(Kind.ADMIT, "", 0, followed.table.device.me))
    assert not table(ann).status.game.requests
    play(ann, bob)
    assert "rematch" not in offers(eve)
    forged = []
    eve._run(lambda: forged.append(eve.online.rematch(followed, RUDE)))
    for tab in ann, bob:
        tab.act("rematch")
    ann.wait(5)
    assert together(ann, bob)
    assert table(ann).id != forged[0].id


def test_an_avoided_player_is_not_met_whoever_comes_first_until_i_relent(seek):
    ann, bob = seek(), seek()
    ann.act("sheet", "table")
    ann.act("avoid")
    assert "You won’t be seated with" in words(ann)
    ann.act("back")
    part(ann, bob)
    for first, second in (ann, bob), (bob, ann):
        seek(tab=first), seek(tab=second).wait(60)
        assert NOBODY in words(ann)
        assert ann.values("data-waiting") == []
        assert bob.phase == "lobby"
        for tab in ann, bob:
            tab.act("stop")
    seek(tab=ann).act("stop-avoiding", *[v for v in ann.values("data-value") if len(v) == 24])
    assert together(seek(tab=bob), ann)


def test_whom_i_avoid_comes_back_with_a_backup(seek, visit):
    ann, bob = seek(), seek()
    ann.act("avoid")
    part(ann, bob)
    new = visit()
    new.choose_file(backup.export(ann.page.context.saves))
    seek(tab=bob), seek(tab=new.reload())
    assert table(new).status.role is Role.SEATED
    assert NOBODY in words(new)


def test_two_games_of_one_player_share_no_key_or_token(seek, internet):
    ann, relay, said = seek(), internet.relays["one"], defaultdict(set)
    heard, hear = [], relay.hear
    relay.hear = lambda socket, frame: (heard.append((socket, frame)), hear(socket, frame))
    for game in range(2):
        ann.wait(10)
        part(seek(), ann)
        ann.wait(10)
        for socket, (verb, event, *_) in heard:
            if verb == "EVENT" and socket._network is ann.network:
                tokens = event["content"].replace("|", " ").split()
                said[game] |= {event["pubkey"], *(each for each in tokens if len(each) >= 8)}
        heard.clear()
        seek(tab=ann)
    assert len(said[0]) > 20
    assert all(word.isalpha() for word in said[0] & said[1])
