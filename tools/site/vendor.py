"""What the site ships from others, and their licences."""

import json
from importlib.metadata import distribution

from tools.site.files import NPM, ROOT, Files, read

_FONTS = NPM / "@fontsource-variable/outfit"


def pyodide() -> Files:
    files = read(NPM / "pyodide", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    if b"iPad|iPhone" not in files["pyodide.asm.mjs"]:
        raise SystemExit(
            "This Pyodide lacks the guard that keeps a wasm-GC trampoline off iPhones, some of "
            "which crash on it (pyodide#5428). Pin a version that has it, such as 314.0.7."
        )
    return files


def pyodide_lock() -> dict[str, object]:
    """Pyodide's lock file without its index of packages, as we install none."""
    lock = json.loads((NPM / "pyodide/pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def pyscript() -> Files:
    # PyScript needs its error plugin in order to turn it off.
    return read(NPM / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js")


def page_assets() -> Files:
    return {
        "idiomorph.js": (NPM / "idiomorph/dist/idiomorph.min.js").read_bytes()
        + b"\nexport { Idiomorph };\n",
        **{
            f"outfit-{subset}.woff2": (
                _FONTS / f"files/outfit-{subset}-wght-normal.woff2"
            ).read_bytes()
            for subset in ("latin", "latin-ext")
        },
    }


def notices() -> bytes:
    texts = {
        "SCOUT for the browser": ROOT / "LICENSE",
        "PyScript": NPM / "@pyscript/core/LICENSE",
        "Idiomorph": NPM / "idiomorph/LICENSE",
        "Outfit": _FONTS / "LICENSE",
    }
    sections = [(ROOT / "NOTICES.md").read_text("utf-8")]
    sections += [f"## {name}\n\n{path.read_text('utf-8')}" for name, path in texts.items()]
    for package in map(distribution, ("htpy", "markupsafe")):
        (licence,) = (file for file in package.files or () if file.name.startswith("LICENSE"))
        sections.append(f"## {package.name}\n\n{licence.read_text('utf-8')}")
    return "\n\n".join(sections).encode()
