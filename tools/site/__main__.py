import argparse
from pathlib import Path

from tools.site import online
from tools.site.build import build
from tools.site.files import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description="Build the site.")
    parser.add_argument("--out", type=Path, default=ROOT / "_site", help="default: _site")
    out = parser.parse_args().out
    build(out, online.ntfy())
    print(f"The site is in {out}")


main()
