"""Where the site leans on the insides of Pyodide and PyScript, so that an upgrade cannot slip by.

The build stops unless each of these pieces of text is still there.
"""

import re
from collections import Counter

from tools.site.files import Files

# For each file of web/static/boot/, what it expects to find in Pyodide or PyScript.
PLACES = {
    "python.js": (
        "{response:fetch(",  # it answers the requests for the runtime and the library
        "await WebAssembly.instantiateStreaming(",  # it hands over a module that it has compiled
        "._loadSnapshot",
    ),
    "snapshot.js": ("API.config._makeSnapshot", "static makeMemorySnapshot(", "._api=API"),
    "interpreter.js": (
        "indexedDB.open(",  # it stands in for the package cache
        ".getAllKeys()",
        "import pyscript as _pyscript",  # it skips the script that says this
    ),
    "launch.js": ("worker:{onReady:new ", ",onBeforeRunAsync:new "),  # it clears this hook
}

# Changes to pyodide.asm.mjs. Its start prepares for C extensions and WebGL, and we use neither.
EDITS = {
    # Only an extension needs the addresses of the interpreter's eight thousand symbols.
    "updateGOT(origExports);": "",
    # Each WebGL function would have a small module compiled for it.
    "Object.entries(GOT)){if(entry.value==-1){": (
        'Object.entries(GOT)){if(symName.startsWith("emscripten_gl"))entry.value=0;'
        "if(entry.value==-1){"
    ),
    # A browser compiles a function in brackets as it arrives, and does not read it twice.
    "async function _createPyodideModule(": "export default (async function _createPyodideModule(",
    "}export default _createPyodideModule;": "});",
}

_EXPORT = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value)?;')
_MENTIONS_OF_AN_UNUSED_EXPORT = 3  # its declaration, and twice where it is assigned


def check(runtime: Files) -> None:
    scripts = [data for name, data in runtime.items() if name.endswith((".js", ".mjs"))]
    for patch, places in PLACES.items():
        for place in places:
            if not any(place.encode() in script for script in scripts):
                raise SystemExit(
                    f"web/static/boot/{patch} expects {place!r} in Pyodide or PyScript, "
                    "which no longer have it."
                )


def trimmed(script: str, loader: str) -> str:
    """pyodide.asm.mjs, less the work that this site has no use for. `loader` is pyodide.mjs."""
    for old, new in EDITS.items():
        if script.count(old) != 1:
            raise SystemExit(f"tools/site/patches.py expects {old!r} once in pyodide.asm.mjs.")
        script = script.replace(old, new)
    return _without_unused_exports(script, loader)


def _without_unused_exports(script: str, loader: str) -> str:
    """Half of the script gives a name to each of those symbols, and few of the names are used."""
    mentions = Counter(re.findall(r"[\w$]+", f"{script} {loader}"))
    exports = _EXPORT.findall(script)
    unused = {name for name in exports if mentions[name] == _MENTIONS_OF_AN_UNUSED_EXPORT}
    if not unused:
        raise SystemExit("tools/site/patches.py finds no list of exports in pyodide.asm.mjs.")
    script = _EXPORT.sub(lambda found: "" if found[1] in unused else found[0], script)
    return re.sub(r",([\w$]+)", lambda found: "" if found[1] in unused else found[0], script)
