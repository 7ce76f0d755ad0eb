"""The site's one stylesheet, with its art inside it and its fonts beside it."""

import re
import subprocess
from pathlib import Path
from urllib.parse import quote

from tools.site.files import NPM, ROOT, Files, read

_WEB = ROOT / "web"
_OUTFIT, _ALFA_SLAB = NPM / "@fontsource-variable/outfit", NPM / "@fontsource/alfa-slab-one"
_FONTS = {
    "outfit-latin.woff2": _OUTFIT / "files/outfit-latin-wght-normal.woff2",
    "outfit-latin-ext.woff2": _OUTFIT / "files/outfit-latin-ext-wght-normal.woff2",
    "alfa-slab.woff2": _ALFA_SLAB / "files/alfa-slab-one-latin-400-normal.woff2",
}


def files() -> Files:
    fonts = {name: path.read_bytes() for name, path in _FONTS.items()}
    return fonts | {"style.css": _minified(_stylesheet())}


def _stylesheet() -> str:
    """Every feature's styles: after the shared ones, and before those that adapt them."""
    first = ["ui/theme.css", "ui/base.css", *read(_WEB, "ui/*.css")]
    last = ["table/sizes.css", "app/access.css"]
    features = [name for name in read(_WEB, "*/*.css") if name not in last]
    return "\n".join(_with_art(_WEB / name) for name in dict.fromkeys([*first, *features, *last]))


def _minified(css: str) -> bytes:
    script = (
        "const css = fs.readFileSync(0), options = { loader: 'css', minifyWhitespace: true };"
        "process.stdout.write(require('esbuild').transformSync(css, options).code)"
    )
    return subprocess.check_output(["node", "--eval", script], input=css.encode(), cwd=ROOT)


def _with_art(sheet: Path) -> str:
    """Its text, with each SVG that it names put in place, so that no picture arrives late."""

    def inline(match: re.Match[str]) -> str:
        svg = (sheet.parent / match[1]).read_text("utf-8").replace('"', "'").replace("\n", " ")
        return 'url("data:image/svg+xml,{}")'.format(quote(svg, safe=" '=/:<>(),"))

    return re.sub(r'url\("([^"]+\.svg)"\)', inline, sheet.read_text("utf-8"))
