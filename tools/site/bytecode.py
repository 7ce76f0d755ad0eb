"""Python for the browser, compiled ahead of time. Compiling is most of a stock page's start-up."""

import ast
import base64
import encodings
import json
import lzma
import marshal
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from tools.site.files import CACHE, NPM, Files, fingerprint, read, store, zipped
from tools.site.imports import imported, module_name

HERE = Path(__file__).parent
PYODIDE = NPM / "pyodide"
_OURS = ("scout/", "web/")
_BEFORE_BUNDLES = ("encodings/", "sitecustomize.")
_PYC_HEADER_SIZE = 16
_LZMA = {"id": lzma.FILTER_LZMA2, "dict_size": 1 << 21, "lc": 2, "pb": 0, "nice_len": 273}


def archives(parts: dict[str, Files]) -> tuple[bytes, Files]:
    """The standard library that `parts` need, and each as a zip file of its bundle and its data."""
    sources = {n: data for part in parts.values() for n, data in part.items() if n.endswith(".py")}
    # What a package needs of the library comes with it, if it is one that a feature brings.
    common = {n: data for n, data in sources.items() if n.startswith(_OURS) or n in parts["page"]}
    library = trimmed_library(common)
    code = compiled(sources, library)

    def archive(part: Files) -> bytes:
        data = {name: part[name] for name in part.keys() - sources.keys()}
        own = {f"{name}c": code[f"{name}c"] for name in part.keys() - data}
        if brought := {name: part[name] for name in part.keys() - data - common.keys()}:
            more = _library_for(common | brought).items() - _library_for(common).items()
            own |= compiled(dict(more), library)
        return zipped(data | bundle(own))

    return library.read_bytes(), {name: archive(part) for name, part in parts.items()}


def compiled(sources: Files, library: Path | None = None) -> Files:
    """`sources` as .pyc files. Given a trimmed `library`, the compiler itself starts sooner."""
    toolchain = _toolchain()
    entries = {
        name: CACHE / "pyc" / fingerprint({name: source, "": toolchain})
        for name, source in sources.items()
    }
    missing = {
        name: (sources[name].decode(), _optimization(name), name.startswith(_OURS))
        for name, entry in entries.items()
        if not entry.exists()
    }
    if missing:
        for name, data in _in_pyodide("compile_sources.py", missing, library).items():
            store(entries[name], base64.b64decode(data))
    return {f"{name}c": entry.read_bytes() for name, entry in entries.items()}


def trimmed_library(sources: Files) -> Path:
    """A zip file with the part of the standard library that `sources` need, compiled."""
    needed = _library_for(sources)
    path = CACHE / f"stdlib-{fingerprint(needed | {'': _toolchain()})}.zip"
    if not path.exists():
        code = compiled(needed | read(HERE / "in_pyodide", "sitecustomize.py"))
        early = {name: code.pop(name) for name in list(code) if name.startswith(_BEFORE_BUNDLES)}
        store(path, zipped(early | bundle(code)))
    return path


def bundle(code: Files) -> Files:
    """.pyc files as the single entry that sitecustomize.py imports from."""
    modules = {}
    for path, data in sorted(code.items()):
        modules[module_name(path)] = (path.removesuffix("c"), data[_PYC_HEADER_SIZE:])
    data = marshal.dumps(modules, 2)  # later formats differ from run to run
    return {"bundle": lzma.compress(data, filters=[_LZMA])}


def _library_for(sources: Files) -> Files:
    """The files of the standard library that `sources` need."""
    strings = set[str]().union(*map(_strings, sources.values()))
    wanted = {"imports": _library_imports(sources), "encodings": _encodings(strings)}
    path = CACHE / f"modules-{fingerprint({json.dumps(wanted): _toolchain()})}.json"
    if not path.exists():
        store(path, json.dumps(_in_pyodide("find_modules.py", wanted)).encode())
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        return {name: library.read(name) for name in json.loads(path.read_bytes())}


@cache
def _strings(source: bytes) -> set[str]:
    values = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
    return {value for value in values if isinstance(value, str)}


def _library_imports(sources: Files) -> list[str]:
    names = {name for path, code in sources.items() for name, _late in imported(path, code)}
    if any(b"strptime" in code for code in sources.values()):
        names.add("_strptime")  # which C code imports
    tops = {*sys.stdlib_module_names, "pyodide"}
    # MarkupSafe imports importlib.metadata, and with it the email package, only for __version__.
    return sorted(name for name in names - {"importlib.metadata"} if name.split(".")[0] in tops)


def _encodings(strings: set[str]) -> list[str]:
    """Codecs are imported by name, so any string that names one counts as an import."""
    names = {s.lower().replace("-", "_") for s in strings}
    known = {path.stem for path in Path(encodings.__file__).parent.glob("[a-z]*.py")}
    return sorted(names & known - {"aliases"} | {"ascii", "cp437"})  # zip files name in cp437


def _optimization(name: str) -> int:
    """Docstrings and asserts are dropped, except our asserts and what Pyodide reads at start."""
    return 0 if name.startswith((*_OURS, "_pyodide/")) else 2


def _toolchain() -> bytes:
    parts = read(HERE, "bytecode.py", "files.py", "pyodide.js", "in_pyodide/*.py")
    return fingerprint(parts | read(PYODIDE, "package.json")).encode()


def _in_pyodide(script: str, request: object, library: Path | None = None) -> Any:
    command = ["node", str(HERE / "pyodide.js"), str(HERE / "in_pyodide" / script)]
    if library:
        command.append(str(library))
    result = subprocess.run(
        command, input=json.dumps(request).encode(), stdout=subprocess.PIPE, check=False
    )
    if result.returncode:
        raise SystemExit(f"{script} failed in Pyodide.")
    return json.loads(result.stdout)
