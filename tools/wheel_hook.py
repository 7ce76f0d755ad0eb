"""Hatch's build hook: a wheel carries the built site as scout/_site."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.TemporaryDirectory()
        if version == "editable":  # a checkout serves its own _site/
            return
        if not Path(self.root, "node_modules/.installed").exists():
            npm = shutil.which("npm")
            if npm is None:
                raise SystemExit("Building the wheel needs Node 20+ and npm. Running it does not.")
            self._run(npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        self._run(sys.executable, "-m", "tools.site", "--out", self._site.name)
        build_data["force_include"][self._site.name] = "scout/_site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()

    def _run(self, *command: str) -> None:
        subprocess.run(command, cwd=self.root, check=True)
