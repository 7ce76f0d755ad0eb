"""The page's stylesheet and each feature's, with their art inside them, and the fonts."""

import json
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

from tools.site import sources
from tools.site.files import NPM, ROOT, Files, read

_WEB = ROOT / "web"
_OVERRIDES = "app/access.css"  # it must come last, so every sheet ends with it
_OUTFIT, _ALFA_SLAB = NPM / "@fontsource-variable/outfit", NPM / "@fontsource/alfa-slab-one"
_FONTS = {
    "outfit-latin.woff2": _OUTFIT / "files/outfit-latin-wght-normal.woff2",
    "outfit-latin-ext.woff2": _OUTFIT / "files/outfit-latin-ext-wght-normal.woff2",
    "alfa-slab.woff2": _ALFA_SLAB / "files/alfa-slab-one-latin-400-normal.woff2",
}


def files() -> Files:
    """style.css, which the page starts with, and NAME.css for each feature that has styles."""
    sheets = {name: _of_feature(name) for name in sources.FEATURES}
    sheets["style"] = _of_page({path for paths in sheets.values() for path in paths})
    texts = {
        f"{name}.css": "\n".join(_with_art(_WEB / path) for path in [*paths, _OVERRIDES])
        for name, paths in sheets.items()
        if paths
    }
    return {name: path.read_bytes() for name, path in _FONTS.items()} | _minified(texts)


def _of_feature(name: str) -> list[str]:
    return list(read(_WEB, *(f"{folder}/**/*.css" for folder in sources.folders(name))))


def _of_page(postponed: set[str]) -> list[str]:
    """Each folder's styles: after the shared ones, and before those that adapt the table."""
    first = ["ui/theme.css", "ui/base.css", *read(_WEB, "ui/*.css")]
    last = "table/sizes.css"
    rest = [path for path in read(_WEB, "*/*.css") if path not in {*postponed, last, _OVERRIDES}]
    return list(dict.fromkeys([*first, *rest, last]))


def _minified(sheets: dict[str, str]) -> Files:
    script = """
    const options = { loader: "css", minifyWhitespace: true };
    const sheets = JSON.parse(fs.readFileSync(0));
    const minify = (css) => require("esbuild").transformSync(css, options).code;
    process.stdout.write(JSON.stringify(sheets.map(minify)));
    """
    texts = json.dumps(list(sheets.values())).encode()
    output = subprocess.check_output(["node", "--eval", script], input=texts, cwd=ROOT)
    return {name: css.encode() for name, css in zip(sheets, json.loads(output), strict=True)}


def _with_art(sheet: Path) -> str:
    """Its text, with each SVG that it names put in place, so that no picture arrives late."""

    def inline(match: re.Match[str]) -> str:
        svg = (sheet.parent / match[1]).read_text("utf-8").replace('"', "'").replace("\n", " ")
        return 'url("data:image/svg+xml,{}")'.format(quote(svg, safe=" '=/:<>(),"))

    return re.sub(r'url\("([^"]+\.svg)"\)', inline, sheet.read_text("utf-8"))
