"""Which Python goes where: the page, a feature that it loads later, the worker, or nowhere."""

from importlib.metadata import distribution
from pathlib import Path

from tools.site.files import NPM, ROOT, Files, read
from tools.site.imports import reachable

# Folders of web/ that wait for `scout.site.load(name)`, and are imported inside a function.
FEATURES = (
    "analysis",
    "clubs",
    "course",
    "daily",
    "disputes",
    "games",
    "learn",
    "online",
    "pad",
    "pairing",
    "puzzles",
    "review",
)
_ALONG_WITH = {"strangers": "online"}  # folders that come with a feature
_NEEDS = {"clubs": "online", "pairing": "online"}  # loaded with it: see web/static/boot/site.js
_LIBRARIES = {"clubs": "openskill"}

_PACKAGES = ("web", "web/platform", "scout")
_POSTPONED = tuple(
    f"{package}/{name}/" for name in (*FEATURES, *_ALONG_WITH) for package in _PACKAGES
)
_HTPY_EXTRAS = ("htpy/django.py", "htpy/html2htpy.py", "htpy/starlette.py")


def page() -> Files:
    """What the page needs in order to start."""
    files = _ours()
    roots = [name for name in files if name.startswith("web/") and not name.startswith(_POSTPONED)]
    return (
        reachable(roots, files, _POSTPONED)
        | {name: code for name, code in _installed("htpy").items() if name not in _HTPY_EXTRAS}
        | _installed("markupsafe")
        # PyScript would compile its own package on every visit. This copy is found first.
        | read(NPM / "@pyscript/core/src/stdlib", "pyscript/*.py")
    )


def feature(name: str) -> Files:
    """The code and data of a feature, with whatever it imports that the page lacks."""
    files, present = _ours(), page() | (feature(_NEEDS[name]) if name in _NEEDS else {})
    along = [f"web/{folder}/*.py" for folder, host in _ALONG_WITH.items() if host == name]
    code = reachable(read(ROOT, f"web/{name}/**/*.py", f"web/platform/{name}/*.py", *along), files)
    later = {path: source for path, source in code.items() if path not in present}
    later |= _installed(_LIBRARIES[name]) if name in _LIBRARIES else {}
    return later | _data(f"web/{name}") | _data(f"scout/{name}")


def worker() -> Files:
    # Levels are imported by name, where no scan can see it.
    return reachable(
        read(ROOT, "scout/protocol.py", "scout/protocol/*.py", "scout/bots/**/*.py"), _ours()
    )


def weights() -> Files:
    """The bots' data, which travels apart from their code: the lower levels need not wait."""
    return _data("scout/bots")


def _ours() -> Files:
    return read(ROOT, "scout/**/*.py", "web/**/*.py")


def _data(folder: str) -> Files:
    files = read(ROOT, f"{folder}/**/*")
    return {name: data for name, data in files.items() if not name.endswith((".py", ".css"))}


def _installed(package: str) -> Files:
    return read(Path(str(distribution(package).locate_file(""))), f"{package}/**/*.py")
