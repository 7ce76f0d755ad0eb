import json
import sys
import threading
import tracemalloc
from random import Random

import pytest

from scout import Game, MalformedError, Scout, Show, record
from scout.arena import Entrant, EntrantError, Standing, referee, run
from scout.arena.lineup import Lineup, Match, Played
from scout.arena.python import PythonBot
from scout.bots import easy
from scout.wire import cards_to_json, move_to_json, view_from_json


def program(code):
    return Entrant("Rival", (sys.executable, "-u", "-c", code))


def always(reply):
    return program(f"import sys\nfor line in sys.stdin: print({reply!r})")


def test_a_bot_plays_the_same_as_a_level_a_module_or_a_program_in_any_number_of_processes():
    def figures(entrant, jobs, seed=4):
        result = run(entrant, "easy", players=3, games=5, seed=seed, jobs=jobs)
        return [(each.games, each.wins, each.leads) for each in result.standings]

    outside = Entrant("easy", (sys.executable, "-m", "scout", "engine"))
    direct = figures("easy", jobs=1)
    assert direct[0][0] == 6
    assert figures(outside, jobs=2) == figures(easy, jobs=3) == direct
    assert figures("easy", jobs=1, seed=5) != direct


def test_a_lambda_takes_a_seat_in_other_processes_and_may_print(capfd):
    def leads(jobs):
        bots = lambda view: print("thinking") or view.legal_moves()[0], "easy"
        return run(*bots, players=2, games=2, jobs=jobs).standings[0].leads

    elsewhere = leads(jobs=2)
    assert "thinking" in capfd.readouterr().err
    assert elsewhere == leads(jobs=1)


def test_what_cannot_be_copied_to_a_process_says_what_to_do():
    lock = threading.Lock()
    with pytest.raises(EntrantError, match="jobs=1"):
        run(lambda view: lock, "easy", jobs=2)


def test_files_of_one_name_are_different_bots(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    for folder, code in [("old", "view.legal_moves()[0]"), ("new", "1 / 0")]:
        (tmp_path / folder).mkdir()
        source = f"class Mine:\n    def move(self, view, depth=2):\n        return {code}\n"
        (tmp_path / folder / "bot.py").write_text(source, encoding="utf-8")
    with pytest.raises(EntrantError, match=r"(?s)^new failed.*line 3.*1 / 0.*ZeroDivisionError"):
        run(f"old={tmp_path}/old/bot.py:Mine", f"new={tmp_path}/new/bot.py:Mine", jobs=1)


def test_a_request_carries_the_public_state_and_the_legal_moves_and_no_hidden_card(tmp_path):
    code = f"""import json, sys
with open({str(tmp_path / "seen")!r}, "w") as seen:
    for line in sys.stdin:
        seen.write(line)
        print(json.dumps({{"flip": False, "move": (json.loads(line)["legal"] or [0])[-1]}}))"""
    run(program(code), "easy", players=3, games=1, jobs=1)
    requests = list(map(json.loads, (tmp_path / "seen").read_text(encoding="utf-8").splitlines()))
    assert {request["ask"] for request in requests} == {"flip", "move"}
    for request in requests:
        view = view_from_json(request)  # made again from the seat's own hand and the log
        legal = view.legal_moves() if request["ask"] == "move" else []
        assert request["legal"] == list(map(move_to_json, legal))
        assert request["table"] == cards_to_json(view.public.table)
        assert request["seats"] == json.loads(json.dumps([s._asdict() for s in view.public.seats]))


def test_a_mixed_table_seats_everyone_everywhere_and_writes_what_it_counts(tmp_path):
    result = run(easy, "medium", "easy", players=4, games=8, jobs=1, records=tmp_path)
    sessions = [
        record.read(path.read_text(encoding="utf-8")) for path in sorted(tmp_path.iterdir())
    ]
    seats = [[player.level for player in each.players].index("medium") for each in sessions]
    assert sorted(seats) == [0, 0, 1, 1, 2, 2, 3, 3]
    winners = [each.game.winners() for each in sessions]
    wins = sum((seat in won) / len(won) for seat, won in zip(seats, winners, strict=True))
    assert result.standings[1].wins == wins > 0
    assert sum(each.share for each in result.standings) == pytest.approx(1)
    with pytest.raises(MalformedError, match="another match's records"):
        run("easy", "easy", records=tmp_path)


def test_who_follows_whom_changes_from_deal_to_deal():
    match = Match((Entrant("easy"),) * 3, 3, 60, 0, 1, False)
    assert len({tuple(match.seating(number)) for number in range(match.games)}) == 6


def singles(view):
    return Scout("left", False, 0) if view.public.table else Show(0, 1)


def test_an_endless_round_is_scored_as_it_stands_and_a_shared_win_is_split(monkeypatch, tmp_path):
    monkeypatch.setattr(referee, "LONGEST_ROUND", 6)
    game = referee.play_game(Game.new(3, 1), [PythonBot("singles", singles)] * 3, Random(1))
    assert game.scores() == ((-11, -11, -11),) * 3
    result = run(singles, singles, players=3, games=3, jobs=1, records=tmp_path)
    assert (result.standings[0].share, result.stopped) == (pytest.approx(1 / 3), 9)
    written = record.read((tmp_path / "game-1.txt").read_text(encoding="utf-8")).game
    assert (len(written.round.log), written.scores()) == (6, ())


def test_memory_does_not_grow_with_the_games(monkeypatch):
    monkeypatch.setattr(Lineup, "play", lambda self, number: Played((number, 1), 0, "", ({}, {})))
    tracemalloc.start()
    result = run("easy", "easy", players=2, games=10_000, jobs=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (result.games, peak < 400_000) == (10_000, True)


@pytest.mark.parametrize(
    ("entrant", "words"),
    [
        (program("pass"), "died"),
        (Entrant("Rival", ("./no-such-program",)), "could not be started"),
        (always('{"flip": true, "move": {"show": {"start": 50, "count": 1}}}'), "played an illeg"),
        (always("hello"), "gave an answer that cannot be read"),
        (always("1" * 70_000), "gave an answer that cannot be read: the line is longer"),
        (always('{"flip": 1}'), "gave an answer that cannot be read"),
        (always('{"error": "no"}'), "refused a request: no"),
        (Entrant("Rival", code=lambda view: None), "gave an answer that cannot be read"),
        (Entrant("Rival", code=lambda view: sys.exit()), "failed"),
        ("Rival=no_such_file.py:move", "could not be loaded: there is no file"),
        ("Rival=json:no_such_function", "could not be loaded"),
        ("Rival=math:pi", "is neither a function"),
    ],
    ids=range(12),
)
def test_a_bot_that_fails_is_reported_by_name(entrant, words, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    with pytest.raises(EntrantError, match=f"^Rival {words}"):
        run("easy", entrant, games=1, jobs=1)


def test_a_program_that_hangs_is_reported_by_name_from_a_worker():
    with pytest.raises(EntrantError, match=r"^Rival hung"):
        run(program("import time; time.sleep(60)"), "easy", timeout=0.2, jobs=2)


@pytest.mark.parametrize(
    "options",
    [{"players": 2}, {"players": "3"}, {"games": 0}, {"seed": None}, {"jobs": 0}, {"timeout": "1"}],
)
def test_impossible_options_are_refused_by_name(options):
    with pytest.raises(MalformedError, match=next(iter(options))):
        run("easy", "easy", "easy", **options)


def test_the_interval_is_wilsons():
    standing = Standing("easy", 1, 0.25, games=100, wins=40)
    assert standing.interval == pytest.approx((0.309, 0.498), abs=1e-3)


def test_entrants_as_text():
    assert Entrant.parse("hard") == Entrant("hard")
    assert Entrant.parse("mine=./bot 'a b' --x=1") == Entrant("mine", ("./bot", "a b", "--x=1"))
    assert Entrant.parse("a.b:c").source == ("a.b", "c")
    for text in ("wizard", "=./bot", "mine=", "mine='", "python3 bot.py"):
        with pytest.raises(MalformedError):
            Entrant.parse(text)


def test_a_named_file_is_a_program_only_if_it_is_executable(tmp_path):
    file = tmp_path / "bot.py"
    file.touch()
    assert Entrant.parse(f"mine={file}") == Entrant("mine", source=(str(file), ""))
    file.chmod(0o700)
    assert Entrant.parse(f"mine={file}") == Entrant("mine", (str(file),))


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    entrant = Entrant.parse(r'mine="C:\Program Files\node.exe" \\share\bots\new.js')
    assert entrant.command == (r"C:\Program Files\node.exe", r"\\share\bots\new.js")
    assert Entrant.parse(r"C:\bots\new.py:move").source == (r"C:\bots\new.py", "move")
