"""What a visitor sees before Python is up: index.html, and its text in each language."""

import html
import io
import json
import os
import tomllib
from datetime import UTC, datetime
from string import Template

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.site import online
from tools.site.files import ROOT, STATIC, Files, fingerprint, integrity
from web.app import shell
from web.app.loading import loading
from web.words import text


def locales() -> Files:
    """For each language but English, its catalog and its shell."""
    files = {}
    for language in sorted(text.LANGUAGES.keys() - {"en"}):
        catalog = _catalog(language)
        files[f"locales/{language}.mo"] = catalog
        parts = _render(language, catalog)
        files[f"locales/{language}.json"] = json.dumps(parts, ensure_ascii=False).encode()
    return files


def index(app: str, modules: list[str], others: Files, ntfy: str = "") -> tuple[bytes, str]:
    """index.html for the scripts in the folder `app`, and the version of the whole site."""
    boot = (STATIC / "boot/boot.js").read_text("utf-8")
    settings = Template((ROOT / "pyscript.toml").read_text("utf-8")).substitute(app=app)
    template = Template((ROOT / "index.html").read_text("utf-8"))
    values = _render("en", None) | {
        "app": app,
        "wasm": next((name for name in others if name.endswith(".wasm")), ""),
        "address": _address(),
        "relays": " ".join(online.relays()),
        "ntfy": ntfy,
        "servers": " ".join([*online.relays(), ntfy]).strip(),
        "boot": boot,
        "boot_hash": integrity(boot.encode()),
        "config": json.dumps(tomllib.loads(settings)),
        "languages": " ".join(text.LANGUAGES),
        "right_to_left": " ".join(sorted(text.RIGHT_TO_LEFT)),
        "preloads": "\n    ".join(f'<link rel="modulepreload" href="{url}">' for url in modules),
    }
    version = fingerprint(others | {"": template.substitute(values, version="").encode()})
    return template.substitute(values, version=version).encode(), version


def _address() -> str:
    """Where the site will be, if that is known. Some chat apps need a picture's whole address."""
    address = os.environ.get("SCOUT_URL", "").rstrip("/")
    return html.escape(f"{address}/") if address else ""


def _render(language: str, catalog: bytes | None) -> dict[str, str]:
    text.use(language, catalog)
    try:
        return {"loading": str(loading()), "form": shell.render()}
    finally:
        text.use("en", None)


def _catalog(language: str) -> bytes:
    path = ROOT / f"web/locales/{language}.po"
    # A language that has no translation yet reads as English.
    source = path.read_bytes() if path.exists() else b""
    catalog = read_po(io.BytesIO(source), abort_invalid=True)
    # Babel fills in today's date where there is none, which would make each build an update.
    catalog.creation_date = catalog.revision_date = datetime.fromtimestamp(0, UTC)
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()
