"""The page's Python needs nothing of web/static/boot/ but the two objects that it is handed."""

import json
import re
import shutil
import subprocess

from tools.harness.host import Host
from tools.harness.table import TablePage
from tools.site import sources
from tools.site.files import NPM, STATIC, zipped

ENTRY = """
import * as dom from "./page/dom.js";
const { prefix, browserLanguage } = scoutBoot;
const think = () => new Promise(() => {});
const site = { prefix, browserLanguage, initialCatalog: undefined, think, watch() {} };
globalThis.scout = { dom, site };
"""
SCRIPTS = '<script type="module" src="entry.js"></script><script type="module" src="dist/core.js">'
CONFIG = {"interpreter": "./pyodide/pyodide.mjs", "files": {"page.zip": "./*"}}


def test_a_game_starts_from_source_on_stock_pyscript_and_pyodide(page, site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("py*-*"))
    (tmp_path / "pyodide").symlink_to(NPM / "pyodide")
    (tmp_path / "dist").symlink_to(NPM / "@pyscript/core/dist")
    ours = {name: code for name, code in sources.page().items() if not name.startswith("pyscript/")}
    (tmp_path / "page.zip").write_bytes(zipped(ours))
    bundle = [NPM / ".bin/esbuild", "--bundle", "--format=esm"]
    entry = subprocess.check_output(bundle, input=ENTRY.encode(), cwd=STATIC)
    (tmp_path / "entry.js").write_bytes(entry)

    html = (site / "index.html").read_text("utf-8")
    html = re.sub(r'<meta http-equiv.*|<link rel="modulepreload".*|<mpy-config.*', "", html)
    html = re.sub(r'<script type="module".*?>', SCRIPTS, html)
    html = re.sub(r"(?<=<py-config hidden>).*(?=</py-config>)", json.dumps(CONFIG), html)
    (tmp_path / "index.html").write_text(html, "utf-8")

    with Host(tmp_path) as host:
        table = TablePage(page, host.url).visit()
        assert table.phase == "setup"
        table.press("start")
        table.until("orient")
        hand = table.cards("hand")
        table.press("keep")
        table.until("waiting")
        assert table.cards("hand") == hand != []
        assert any(path.endswith("python_stdlib.zip") for path in host.requests)
