import pytest

from tools.site.build import build, site
from tools.site.files import read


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
