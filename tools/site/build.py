"""Put the site together.

Each part goes in a folder named after its hash. A browser can therefore never mix two versions,
and an update downloads only the parts that changed.
"""

import json
from pathlib import Path

from tools.site import bytecode, imports, online, shell, sources, styles, vendor
from tools.site.files import STATIC, Files, fingerprint, integrity, read, under, write
from tools.site.notices import notices

_START_UP_SCRIPTS = ("boot/", "page/", "worker/thinker.js", "build.js", "idiomorph.js")


def build(out: Path) -> None:
    write(out, site())


def site() -> Files:
    files = read(STATIC, "manifest.webmanifest", "icons/*") | {"notices.txt": notices()}

    def add(name: str, part: Files) -> str:
        folder = f"{name}-{fingerprint(part)}"
        files.update(under(folder, part))
        return folder

    parts = {"page": sources.page(), "bots": sources.worker(), "weights": sources.weights()}
    parts |= {name: sources.feature(name) for name in sources.FEATURES}
    library, archives = bytecode.archives(parts)

    pyodide = add("pyodide", vendor.pyodide())
    pyscript = add("pyscript", vendor.pyscript())
    paths = {
        "pyodide": f"{pyodide}/pyodide.mjs",
        "wasm": f"{pyodide}/pyodide.asm.wasm",
        "pyscript": f"{pyscript}/core.js",
    }
    for name, archive in (archives | {"stdlib": library}).items():
        paths[name] = add(name, {f"{name}.zip": archive}) + f"/{name}.zip"
    app = add("app", _app(paths, files, imports.at_once(parts["page"])))

    # Start-up's modules are preloaded, bar launch.js: Firefox calls a second request an error.
    needed = (pyodide, pyscript, *(f"{app}/{path}" for path in _START_UP_SCRIPTS))
    scripts = [name for name in files if name.endswith((".js", ".mjs")) and name.startswith(needed)]
    modules = [name for name in scripts if name != f"{app}/boot/launch.js"]
    files["index.html"], version = shell.index(app, modules, files)
    files["sw.js"] = _service_worker(files, version)
    return files | read(STATIC, "pictures/*")  # for chat apps and installers, so never cached


def _app(paths: dict[str, str], files: Files, modules: list[str]) -> Files:
    """Our scripts, styles and translations, and build.js, which tells them where the rest is."""
    locales = shell.locales()
    facts = {name: f"../../{path}" for name, path in paths.items()} | {
        "sizes": {f"../../{path}": len(files[path]) for path in paths.values()}
        | {f"../{path}": len(data) for path, data in locales.items()},
        "imports": modules,
        "lock": vendor.pyodide_lock(),
    }
    scripts = read(STATIC, "*/*.js")
    del scripts["boot/boot.js"], scripts["boot/sw.js"]
    return {
        **scripts,
        **online.libraries(),
        **vendor.page_assets(),
        **locales,
        **styles.files(),
        "build.js": f"export const build = {json.dumps(facts, indent=2)};\n".encode(),
    }


def _service_worker(files: Files, version: str) -> bytes:
    # Some hosts redirect index.html to its folder, so the folder is what gets cached.
    hashes = {name.replace("index.html", "./"): integrity(data) for name, data in files.items()}
    constants = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=2)};\n\n'
    return constants.encode() + (STATIC / "boot/sw.js").read_bytes()
