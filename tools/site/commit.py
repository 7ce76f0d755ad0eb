"""The site as another commit builds it, for comparing with and for updating from."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.files import CACHE, ROOT


def site_of(name: str) -> Path:
    """The folder `name` if a site is built there, or else the site of the commit `name`."""
    if Path(name, "sw.js").exists():
        return Path(name).resolve()
    try:
        commit = _git("rev-parse", "--quiet", "--verify", f"{name}^{{commit}}").decode().strip()
    except subprocess.CalledProcessError:
        raise SystemExit(f"{name} is neither a built site nor a commit of this clone.") from None
    site = CACHE / f"site-{commit}"
    if not site.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as tree:
            with tarfile.open(fileobj=io.BytesIO(_git("archive", commit))) as archive:
                archive.extractall(tree)
            install = ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            env = os.environ | {"SCOUT_NTFY": ""}
            for command in (install, [sys.executable, "-m", "tools.site"]):
                subprocess.run(command, cwd=tree, env=env, check=True, stdout=subprocess.DEVNULL)
            Path(tree, "_site").rename(site)
    return site


def _git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)
