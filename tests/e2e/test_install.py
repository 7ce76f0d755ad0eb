"""What pip installs, run far from the checkout and without Node."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from tools.site.files import CACHE, ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    (path,) = folder.glob("*.whl")
    with zipfile.ZipFile(path) as archive:
        tops = {name.split("/")[0] for name in archive.namelist()}
    assert {name for name in tops if not name.endswith(".dist-info")} == {"scout"}
    return path


def git_url(folder):
    """A repository with the files as they are now, committed or not."""
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    # With the bytecode that the tests' own site has just compiled, which takes a minute.
    if CACHE.exists():
        others = shutil.ignore_patterns("site-*", "tmp*")
        shutil.copytree(CACHE, folder / CACHE.relative_to(ROOT), ignore=others)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "init", "--quiet")
    run(*git, "add", "--force", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Test")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_pip_gives_play_arena_and_engine(source, tmp_path, page, monkeypatch):
    monkeypatch.setenv("SCOUT_NTFY", "")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = [sys.executable, "-m", "pip", "--python", venv]
    run(*pip, "install", "--quiet", source(tmp_path / "source"))
    scout = venv / "bin/scout"
    elsewhere = {"cwd": tmp_path, "env": {"PATH": os.fspath(venv / "bin")}}

    question = json.dumps({"ask": "deal", "players": 3, "seed": 1})
    assert len(json.loads(run(scout, "engine", input=question, **elsewhere))["rounds"]) == 3
    assert "medium" in run(scout, "arena", "medium", "easy", "--games", "4", **elsewhere)

    command = [scout, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url, port = re.search(r"(http://127.0.0.1:(\d+)/)", server.stdout.readline()).groups()
            page.goto(url)
            expect(page.locator("html")).to_have_attribute("data-offline", "ready")
            second = subprocess.run(
                [scout, "play", "--port", port, "--no-browser"],
                capture_output=True,
                text=True,
                check=False,
                timeout=60,
                **elsewhere,
            )
            assert second.returncode != 0
            assert f"cannot use port {port}" in second.stderr
            page.close()
        finally:
            server.terminate()
