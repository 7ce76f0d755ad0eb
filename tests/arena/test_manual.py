"""The bots in docs/your-bot.md are played, by the commands given there."""

import doctest
import json
import re
import shlex
import sys
from pathlib import Path

from scout.cli.main import main

PAGE = Path(__file__).parents[2] / "docs" / "your-bot.md"
TEXT = PAGE.read_text(encoding="utf-8")


def test_the_python_examples():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_commands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(PAGE.parents[1]), *sys.path])
    for name, code in re.findall(r"Save it as `(.*?)`:\n\n```python\n(.*?)```", TEXT, re.DOTALL):
        Path(name).write_text(code, encoding="utf-8")
    printed = []
    for command in re.findall(r"^scout (.*)", TEXT, re.MULTILINE):
        here = command.replace("python3", shlex.quote(sys.executable))
        assert main(shlex.split(here.replace("--games 40", "--games 4"))) == 0
        printed.append(capsys.readouterr().out)
    function, program, mixed, review = printed
    assert function.startswith("my_bot against a table of easy\n4 players, 4 games")
    assert program.startswith("mine against a table of easy\n4 players, 4 games")
    seated = [(each["name"], each["seats"]) for each in json.loads(mixed)["standings"]]
    assert seated == [("my_bot", 1), ("medium", 1), ("easy", 2)]
    assert "my_bot" in review
