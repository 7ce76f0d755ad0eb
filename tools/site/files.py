"""Sets of files held in memory: reading, hashing, zipping, caching and writing them."""

import base64
import hashlib
import io
import shutil
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NPM = ROOT / "node_modules"
STATIC = ROOT / "web/static"
CACHE = ROOT / "build/cache"

Files = dict[str, bytes]  # by relative path, with forward slashes


def read(folder: Path, *patterns: str) -> Files:
    paths = sorted({path for pattern in patterns for path in folder.glob(pattern)})
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.parent.name != "__pycache__"
    }


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]


def integrity(data: bytes) -> str:
    """The hash as `fetch` and a Content-Security-Policy spell it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def zipped(files: Files) -> bytes:
    """A zip file that depends on nothing but `files`, so that a rebuild is no update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def store(path: Path, data: bytes) -> None:
    """Write a cache entry in one step, as another build may be reading it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as scratch:
        scratch.write(data)
    Path(scratch.name).replace(path)


def write(out: Path, files: Files) -> None:
    """Make `out` hold `files`. Of what is there, only an earlier build is ever removed."""
    if out.exists() and any(out.iterdir()):
        if not any(out.glob("pyodide-*/pyodide.asm.wasm")):
            raise SystemExit(f"{out} is not empty, and is not an earlier build of the site.")
        for folder in out.glob("*-" + "[0-9a-f]" * 12):
            shutil.rmtree(folder)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
