import re
from pathlib import Path

from tests.web.online.people import to_move
from tests.web.stand_in import MemoryStorage
from web.saves import backup, profile
from web.saves.profile import Profile
from web.settings.profile import FACE_NAMES
from web.ui.scores import OPPONENTS_FACES


def choose(tab, name, face):
    tab.act("sheet", "profile")
    tab.act("keep-profile", {"name": name, "face": face})


def mine(tab):
    return profile.read(tab.page.context.saves.storage)


def faces(tab):
    return set(re.findall(r"s(\d) chosen as-(\w+)", tab.frame.html))


def test_every_face_has_a_name_and_a_picture():
    styled = re.findall(r"\.as-(\w+) {", Path("web/ui/faces.css").read_text())
    assert tuple(FACE_NAMES) == profile.FACES
    assert set(styled) == {*profile.FACES, *OPPONENTS_FACES}


def test_my_face_is_on_my_seat_alone_in_a_game_against_bots(visit):
    tab = visit()
    choose(tab, " Ann ", "lion")
    tab.reload().act("start", {"players": "3"})
    tab.act("keep")
    assert mine(tab) == Profile("Ann", "lion")
    assert "as-lion" in tab.values("class")
    assert set(re.findall(r"s(\d) chosen", tab.frame.html)) == {"0"}
    assert not tab.loaded


def test_the_others_see_my_face_and_a_change_of_it(host, join, visit):
    guest = visit(join.link)
    choose(guest, "Bob", "seal")
    guest.act("sit", {"name": "Bob"})
    assert faces(host) == {("1", "seal")}
    host.act("start")
    to_move(host, guest)
    choose(host, "Ann", "mime")
    choose(guest, "Bob", "bear")
    host.wait(2)
    assert faces(host) == faces(guest) == {("0", "mime"), ("1", "bear")}


def test_a_name_chosen_in_the_lobby_reaches_the_table_and_the_form(host, join):
    guest = join("Bob")
    choose(host, "Annie", "mime")
    assert "Annie" in guest.text
    host.act("home")
    choose(host, "Anna", "mime")
    assert "Anna" in host.values("value")


def test_the_name_from_the_last_release_is_kept(visit):
    tab = visit(storage=MemoryStorage({"name": "Zoë"}))
    choose(tab, "", "no such face")
    assert mine(tab) == Profile("Zoë", "")


def test_the_latest_name_and_the_latest_face_win_a_merge(visit):
    one, other = visit(), visit()
    choose(one, "Ann", "lion")
    one.wait(5)
    profile.choose(other.page.context.saves.storage, name="Annie")
    for tab, source in (one, other), (other, one):
        tab.choose_file(backup.export(source.page.context.saves))
    assert mine(one) == mine(other) == Profile("Annie", "lion")
