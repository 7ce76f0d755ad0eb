"""The site's notices.txt: NOTICES.md, then the licence text of everything that the site ships."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.site.files import NPM, ROOT
from tools.site.online import BUNDLED

_TEXTS = Path(__file__).with_name("licences")

# Pyodide's package has no licence file, for itself or for what is compiled into it.
_INSIDE_PYODIDE = {
    "MPL-2.0": ["Pyodide and hiwire: the Pyodide contributors"],
    "PSF-2.0": ["Python: Copyright (c) 2001 Python Software Foundation"],
    "MIT": [
        "Emscripten: Copyright (c) 2010-2014 Emscripten authors",
        "musl: Copyright (c) 2005-2020 Rich Felker, et al.",
        "libffi: Copyright (c) Anthony Green, Red Hat, Inc. and others",
        "Expat: Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and maintainers",
        "HACL*: Copyright (c) INRIA, CMU, Microsoft Corporation and HACL* contributors",
        "SipHash: Copyright (c) 2013 Marek Majkowski",
        "stackframe and error-stack-parser: Copyright (c) Eric Wendelin and other contributors",
    ],
    "BSD-3-Clause": [
        "Zstandard: Copyright (c) Meta Platforms, Inc. and affiliates",
        "Mersenne Twister: Copyright (c) 1997-2002 Makoto Matsumoto and Takuji Nishimura",
        "mpdecimal, without the third clause: Copyright (c) Stefan Krah",
    ],
}


def notices() -> bytes:
    sections = [f"## {name}\n\n{text}" for name, text in _licences()]
    return "\n\n".join([(ROOT / "NOTICES.md").read_text("utf-8"), *sections]).encode()


def npm_packages() -> list[str]:
    """Those that we ship, and those that PyScript's source map says are in its bundle."""
    names = {*json.loads((ROOT / "package.json").read_bytes())["dependencies"], *BUNDLED}
    for path in NPM.glob("@pyscript/core/dist/core-*.js.map"):
        sources = "\n".join(json.loads(path.read_bytes())["sources"])
        names.update(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)/", sources))
    return sorted(names - {"esbuild", "pyodide"})


def _licences() -> Iterator[tuple[str, str]]:
    yield "SCOUT for the browser", (ROOT / "LICENSE").read_text("utf-8")
    for licence, holders in _INSIDE_PYODIDE.items():
        yield f"In Pyodide, under {licence}", _standard(licence, holders)
    for name in npm_packages():
        if paths := sorted((NPM / name).glob("LICEN[CS]E*")):
            yield name, paths[0].read_text("utf-8")
        else:
            about = json.loads((NPM / name / "package.json").read_bytes())
            yield name, _standard(about["license"], [f"Copyright (c) {about['author']}"])
    for package in map(distribution, ("htpy", "markupsafe", "openskill")):
        (file,) = (file for file in package.files or () if file.name.startswith("LICENSE"))
        yield package.name, file.read_text("utf-8")


def _standard(licence: str, holders: list[str]) -> str:
    return "\n".join([*holders, "", (_TEXTS / f"{licence}.txt").read_text("utf-8")])
