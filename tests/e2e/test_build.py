import gzip
import json
import re

import pytest

from tools.site import patches, sources, styles, vendor
from tools.site.build import build, site
from tools.site.files import STATIC, read
from tools.site.imports import reachable
from tools.site.in_pyodide.compile_sources import without_columns


def test_a_rebuild_gives_the_same_site_and_drops_what_is_old(tmp_path):
    build(tmp_path)
    old = tmp_path / "app-0123456789ab"
    old.mkdir()
    (old / "style.css").touch()
    build(tmp_path)
    assert read(tmp_path, "**/*") == site()


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(SystemExit, match="not an earlier build"):
        build(tmp_path)
    assert read(tmp_path, "**/*") == {"index.html": b"Mine"}


def test_a_pyodide_without_the_guard_for_iphones_is_refused(monkeypatch):
    files = vendor.pyodide()
    files["pyodide.asm.mjs"] = files["pyodide.asm.mjs"].replace(b"iPhone", b"")
    monkeypatch.setattr(vendor, "read", lambda *_: files)
    with pytest.raises(SystemExit, match="iPhones"):
        site()


@pytest.mark.parametrize(
    ("place", "blamed"),
    [
        ("import pyscript as _pyscript", "boot/interpreter.js"),
        ("._loadSnapshot", "boot/python.js"),
        ("updateGOT(origExports)", "patches.py"),
    ],
)
def test_a_patch_that_no_longer_finds_its_place_stops_the_build(monkeypatch, place, blamed):
    def upgraded(*where):
        return {name: data.replace(place.encode(), b"") for name, data in read(*where).items()}

    monkeypatch.setattr(vendor, "read", upgraded)
    with pytest.raises(SystemExit, match=blamed):
        site()


def test_the_patches_that_the_build_looks_after_exist():
    assert patches.PLACES.keys() <= read(STATIC / "boot", "*.js").keys()


def test_a_first_game_in_english_takes_at_most_4_78_mb(site):
    shell = ("index.html", "manifest.webmanifest", "icons/icon.svg", "pyodide-*/*", "pyscript-*/*")
    app = ("style.css", "*-latin.woff2", "alfa-slab.woff2", "boot/*", "worker/*")
    files = read(site, *shell, *(f"app-*/{name}" for name in app))
    archives = read(site, "stdlib-*/*", "page-*/*", "bots-*/*")  # hosts do not compress these
    sent = [*(gzip.compress(data, 6) for data in files.values()), *archives.values()]
    assert 4_000_000 < sum(map(len, sent)) <= 4_780_000


def test_only_an_import_inside_a_function_can_wait():
    files = {
        "web/__init__.py": b"",
        "web/main.py": b"from . import a\ndef f():\n import web.b, web.later.c",
        "web/a.py": b"if TYPE_CHECKING:\n import web.later.c\nfrom web.later.d import name",
        "web/b.py": b"",
        "web/later/c.py": b"",
        "web/later/d.py": b"",
    }
    assert files.keys() - reachable(["web/main.py"], files, ("web/later/",)) == {"web/later/c.py"}


def test_the_page_starts_without_the_bots():
    assert not [name for name in sources.page() if name.startswith("scout/bots/")]


def test_the_worker_starts_without_the_trained_bots():
    assert "scout/bots/network.py" in sources.weights().keys() - sources.worker().keys()


def test_the_site_carries_the_licence_of_all_that_it_ships():
    text = site()["notices.txt"].decode()
    for name in ("@pyscript/core", "coincident", "codedent", "@noble/curves", "htpy"):
        assert f"## {name}\n" in text
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in text


def test_the_styles_art_and_fonts_stay_within_100_kb():
    files = styles.files()
    first = [data for name, data in files.items() if name == "style.css" or ".css" not in name]
    assert sum(len(gzip.compress(data)) for data in first) < 100_000


def test_a_feature_brings_its_own_styles_and_the_features_that_it_imports():
    files = styles.files()
    assert b".pad-keys" in files["pad.css"]
    assert b".pad-keys" not in files["style.css"]
    assert sources.needs("clubs") == ["online"]
    assert not sources.feature("clubs").keys() & sources.feature("online").keys()


def test_a_link_and_the_manifest_name_pictures_that_the_site_has(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    poster = re.search(r'"og:image" content="(.*?)"', (site / "index.html").read_text("utf-8"))
    named = [poster[1], *(each["src"] for each in manifest["icons"] + manifest["screenshots"])]
    assert [name for name in named if not (site / name).is_file()] == []


def test_shrunk_code_keeps_the_line_of_every_instruction():
    code = compile("x = 1\n" + "\n" * 100 + "y = [x,\n" + " x," * 20 + "]\nz = y", "", "exec")
    lines = [line for line, *_ in code.co_positions()]
    assert [line for line, *_ in without_columns(code, keep_lines=True).co_positions()] == lines
