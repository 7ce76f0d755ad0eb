"""What the site ships from others."""

import json

from tools.site import patches
from tools.site.files import NPM, Files, read


def pyodide() -> Files:
    files = read(NPM / "pyodide", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    if b"iPad|iPhone" not in files["pyodide.asm.mjs"]:
        raise SystemExit(
            "This Pyodide lacks the guard that keeps a wasm-GC trampoline off iPhones, some of "
            "which crash on it (pyodide#5428). Pin a version that has it, such as 314.0.7."
        )
    script, loader = files["pyodide.asm.mjs"].decode(), files["pyodide.mjs"].decode()
    return files | {"pyodide.asm.mjs": patches.trimmed(script, loader).encode()}


def pyodide_lock() -> dict[str, object]:
    """Pyodide's lock file without its index of packages, as we install none."""
    lock = json.loads((NPM / "pyodide/pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def pyscript() -> Files:
    # PyScript needs its error plugin in order to turn it off.
    return read(NPM / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js")
