"""Our JavaScript, in one file for each moment at which some is needed."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.files import ROOT, STATIC, Files, read

ENTRIES = ("boot/launch.js", "worker/worker.js", "online/index.js", "online/oprf-worker.js")


def bundles(facts: dict[str, object]) -> Files:
    """`facts` become the `build` of static/boot/build.js."""
    with TemporaryDirectory() as out:
        options = {
            "entryPoints": [str(STATIC / entry) for entry in ENTRIES],
            "outdir": out,
            "define": {"BUILD": json.dumps(facts)},
            "bundle": True,
            "minify": True,
            "format": "esm",
        }
        script = f"import('esbuild').then((it) => it.build({json.dumps(options)}))"
        subprocess.run(["node"], input=script.encode(), cwd=ROOT, check=True)
        return read(Path(out), *ENTRIES)
