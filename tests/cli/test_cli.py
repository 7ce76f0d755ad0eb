import json
import re
import subprocess
import sys

import pytest

from scout import link, record
from scout.cli.main import main
from scout.coach.decisions import decisions
from tools.harness.games import finished_game, long_round


def test_the_engine_answers_each_line_before_the_next_comes():
    command = [sys.executable, "-m", "scout", "engine"]
    request = b'{"ask": "deal", "players": 2, "seed": 1}\r\n'
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        for line, key in [(b"\xef\xbb\xbf" + request, "rounds"), (b"\xff\n", "error")] * 2:
            engine.stdin.write(line)
            engine.stdin.flush()
            assert key in json.loads(engine.stdout.readline())
    assert engine.returncode == 0


def test_arena_prints_the_share_and_its_interval(capsys):
    assert main(["arena", "medium", "easy", "--players", "2", "--games", "2", "--jobs", "1"]) == 0
    printed = capsys.readouterr()
    assert re.search(r"2 players, 2 games, seed 0\nwon [\d.]+% \(95% interval", printed.out)
    assert "2/2" in printed.err


def test_arena_names_a_bot_that_it_does_not_know(capsys):
    assert main(["arena", "wizard", "easy"]) == 1
    assert "'wizard' is neither" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--games=0", "--players=6", "--jobs=x", "--timeout=nan"])
def test_arena_refuses_impossible_options(option, capsys):
    with pytest.raises(SystemExit):
        main(["arena", "easy", "easy", option])
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]


def test_review_gives_each_decision_its_loss_and_the_costliest_a_better_move(tmp_path, capsys):
    session = finished_game(2, seed=1)
    (tmp_path / "game.txt").write_text(record.write(session), encoding="utf-8-sig")
    assert main(["review", str(tmp_path / "game.txt")]) == 0
    printed = capsys.readouterr().out
    for number, text in enumerate(printed.split("\n\n")[:2]):
        assert text.startswith(f"Round {number + 1}, P1 (Ann): scored")
        assert len(re.findall(r"\d\.\d", text)) == len(decisions(session.game.through(number), 0))
    assert (
        1
        <= len(
            re.findall(r"^ +better ", printed.partition("Costliest, P1 (Ann):")[2], re.MULTILINE)
        )
        <= 3
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"SCOUT record, version 1\nhello\nEnd of record", "Line 2: this line cannot be read"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b"1. e4 e5", "not a SCOUT record"),
        (bytes(record.MAX_BYTES + 1), "larger than 1 MB"),
        (None, "No such file"),
    ],
    ids=["broken", "binary", "chess", "huge", "missing"],
)
def test_review_says_why_a_file_is_refused(content, words, tmp_path, capsys):
    if content:
        (tmp_path / "game.txt").write_bytes(content)
    assert main(["review", str(tmp_path / "game.txt")]) == 1
    assert words in capsys.readouterr().err


def test_review_takes_a_link_in_a_file_or_as_its_argument(tmp_path, capsys):
    session, file = long_round(4), tmp_path / "game.txt"
    address = f"https://example.org/#game%3D{link.pack(session)}"
    printed = set()
    for content, argument in [(record.write(session), file), (address, file), ("", address)]:
        file.write_text(content, encoding="utf-8")
        assert main(["review", str(argument)]) == 0
        printed.add(capsys.readouterr().out)
    assert len(printed) == 1


def test_play_hands_its_options_to_the_server(monkeypatch):
    calls = []
    monkeypatch.setattr("scout.cli.serve.play", lambda *args: calls.append(args))
    main(["play"])
    main(["play", "--port", "8123", "--no-browser"])
    assert calls == [(None, True), (8123, False)]
