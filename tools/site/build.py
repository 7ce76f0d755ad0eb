"""Put the site together.

Each part goes in a folder named after its hash. A browser can therefore never mix two versions,
and an update downloads only the parts that changed.
"""

import json
from pathlib import Path

from tools.site import bytecode, imports, patches, scripts, shell, sources, styles, vendor
from tools.site.files import STATIC, Files, fingerprint, integrity, read, under, write
from tools.site.notices import notices


def build(out: Path, ntfy: str = "") -> None:
    """With no server for notifications unless one is named, so that no test has the public one."""
    write(out, site(ntfy))


def site(ntfy: str = "") -> Files:
    files = read(STATIC, "manifest.webmanifest", "icons/*") | {"notices.txt": notices()}

    def add(name: str, part: Files) -> str:
        folder = f"{name}-{fingerprint(part)}"
        files.update(under(folder, part))
        return folder

    pyodide = add("pyodide", vendor.pyodide())
    pyscript = add("pyscript", vendor.pyscript())
    patches.check(files)

    parts = {"page": sources.page(), "bots": sources.worker(), "weights": sources.weights()}
    parts |= {name: sources.feature(name) for name in sources.FEATURES}
    library, archives = bytecode.archives(parts)

    paths = {
        "pyodide": f"{pyodide}/pyodide.mjs",
        "wasm": f"{pyodide}/pyodide.asm.wasm",
        "pyscript": f"{pyscript}/core.js",
    }
    for name, archive in (archives | {"stdlib": library}).items():
        paths[name] = add(name, {f"{name}.zip": archive}) + f"/{name}.zip"
    app = add("app", _app(paths, files, imports.at_once(parts["page"])))

    runtime = [name for name in files if name.startswith((pyodide, pyscript))]
    modules = [name for name in runtime if name.endswith((".js", ".mjs"))]
    files["index.html"], version = shell.index(app, modules, files, ntfy)
    files["sw.js"] = _service_worker(files, version)
    return files | read(STATIC, "pictures/*")  # for chat apps and installers, so never cached


def _app(paths: dict[str, str], files: Files, modules: list[str]) -> Files:
    """Our styles and translations, and our scripts, which are told where the rest is."""
    locales, sheets = shell.locales(), styles.files()
    later = locales | {name: sheets[name] for name in sheets if Path(name).stem in sources.FEATURES}
    facts: dict[str, object] = {name: f"../../{path}" for name, path in paths.items()}
    facts |= {
        "sizes": {f"../../{path}": len(files[path]) for path in paths.values()}
        | {f"../{path}": len(data) for path, data in later.items()},
        "features": {name: _comes_with(name, sheets) for name in sources.FEATURES},
        "imports": modules,
        "lock": vendor.pyodide_lock(),
    }
    return scripts.bundles(facts) | locales | sheets


def _comes_with(feature: str, sheets: Files) -> dict[str, object]:
    """What static/boot/site.js loads together with a feature's Python."""
    parts = {
        "needs": sources.needs(feature),
        "styles": f"{feature}.css" in sheets and f"../{feature}.css",
        "script": f"{feature}/index.js" in scripts.ENTRIES and f"../{feature}/index.js",
    }
    return {name: part for name, part in parts.items() if part}


def _service_worker(files: Files, version: str) -> bytes:
    # Some hosts redirect index.html to its folder, so the folder is what gets cached.
    hashes = {name.replace("index.html", "./"): integrity(data) for name, data in files.items()}
    constants = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=2)};\n\n'
    return constants.encode() + (STATIC / "boot/sw.js").read_bytes()
