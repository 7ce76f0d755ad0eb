"""The sites that a benchmark measures in one run."""

import os
from pathlib import Path

from tools.site.build import build
from tools.site.commit import site_of

OURS = "this site"


def sites(scratch: Path) -> dict[str, Path]:
    """Ours, built in `scratch`, then the commits or built sites that SCOUT_BESIDE lists."""
    build(scratch / "ours")
    others = os.environ.get("SCOUT_BESIDE", "").split()
    return {OURS: scratch / "ours"} | {Path(name).name: site_of(name) for name in others}
