"""Which Python goes where: the page, the worker that runs the bots, or neither."""

from importlib.metadata import distribution
from pathlib import Path

from tools.site.files import NPM, ROOT, Files, read

_OUTSIDE_THE_BROWSER = ("arena", "cli", "__main__")
_ONLY_IN_THE_WORKER = ("bots", "protocol", "review")
_HTPY_EXTRAS = ("django", "html2htpy", "starlette")


def page() -> Files:
    return (
        _without(_engine(), _ONLY_IN_THE_WORKER)
        | read(ROOT, "web/**/*.py")
        | _without(_installed("htpy"), _HTPY_EXTRAS)
        | _installed("markupsafe")
        # PyScript would compile its own package on every visit. This copy is found first.
        | read(NPM / "@pyscript/core/src/stdlib", "pyscript/*.py")
    )


def worker() -> Files:
    return _engine()


def weights() -> Files:
    """The bots' data, which travels apart from their code: the lower levels need not wait."""
    files = read(ROOT, "scout/bots/**/*")
    return {name: data for name, data in files.items() if not name.endswith(".py")}


def _engine() -> Files:
    return _without(read(ROOT, "scout/**/*.py"), _OUTSIDE_THE_BROWSER)


def _installed(package: str) -> Files:
    return read(Path(str(distribution(package).locate_file(""))), f"{package}/*.py")


def _without(files: Files, modules: tuple[str, ...]) -> Files:
    """Drop the named modules and subpackages of a top-level package."""
    return {
        name: data
        for name, data in files.items()
        if name.split("/")[1].removesuffix(".py") not in modules
    }
