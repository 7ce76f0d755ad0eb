"""Which Python goes where: the page, a feature that it loads later, the worker, or nowhere."""

from importlib.metadata import distribution
from pathlib import Path

from scout.levels import UNTRAINED
from tools.site.files import NPM, ROOT, Files, read
from tools.site.imports import reachable

# Folders of web/ that wait for `scout.site.load(name)`, and are imported inside a function.
# Each comes with its styles and data, and with any other feature that it imports.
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
    "show_me",
    "tour",
)
_ALONG_WITH = {"strangers": "online"}  # folders that come with a feature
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


def folders(name: str) -> list[str]:
    """The folders of web/ that make up a feature."""
    return [name, *(folder for folder, host in _ALONG_WITH.items() if host == name)]


def needs(name: str) -> list[str]:
    """The other features that this one imports, which are therefore loaded with it."""
    code = _code(name)
    return [other for other in FEATURES if other != name and f"web/{other}/__init__.py" in code]


def feature(name: str) -> Files:
    """The code and data of a feature, less what the page and the features that it needs have."""
    present = page()
    for other in needs(name):
        if name in needs(other):
            raise SystemExit(f"The features {name} and {other} import each other.")
        present |= _code(other)
    later = {path: source for path, source in _code(name).items() if path not in present}
    later |= _installed(_LIBRARIES[name]) if name in _LIBRARIES else {}
    return later | _data(f"web/{name}") | _data(f"scout/{name}")


def worker() -> Files:
    """What the worker starts with: enough for the bots that were not trained."""
    # Levels are imported by name, where no scan can see it.
    roots = ["scout/protocol.py", *(f"scout/bots/{level}.py" for level in UNTRAINED)]
    return reachable(roots, _ours(), ("scout/",))


def weights() -> Files:
    """The trained bots and the coach, with their data, which a first game need not wait for."""
    present = worker()
    code = reachable(read(ROOT, "scout/protocol.py", "scout/bots/**/*.py"), _ours())
    later = {path: source for path, source in code.items() if path not in present}
    return later | _data("scout/bots") | _data("scout/coach")


def _code(name: str) -> Files:
    own = [f"web/{folder}/**/*.py" for folder in folders(name)]
    return reachable(read(ROOT, *own, f"web/platform/{name}/*.py"), _ours())


def _ours() -> Files:
    return read(ROOT, "scout/**/*.py", "web/**/*.py")


def _data(folder: str) -> Files:
    files = read(ROOT, f"{folder}/**/*")
    return {name: data for name, data in files.items() if not name.endswith((".py", ".css"))}


def _installed(package: str) -> Files:
    return read(Path(str(distribution(package).locate_file(""))), f"{package}/**/*.py")
