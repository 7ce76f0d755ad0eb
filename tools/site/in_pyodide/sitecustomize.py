"""Imports from bundles of bytecode. It ships in the library, so Python runs it as it starts.

The stock zip importer opens, inflates and unmarshals every module twice, which is nearly half the
cost of our imports. A bundle is one entry in a zip file: a dictionary of modules, read once.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib_external import (  # importlib is itself in the bundle
    SourcelessFileLoader,
    spec_from_file_location,
)
from _lzma import LZMADecompressor
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from importlib.machinery import ModuleSpec
    from types import CodeType

_ROOT = "/lib/"
_modules: dict[str, tuple[str, bytes]] = {}  # each one's path and code


class Bundled(SourcelessFileLoader):
    """Loads a module as if from its file, so that it finds its data beside itself."""

    @classmethod
    def find_spec(cls, name: str, *_where: object) -> "ModuleSpec | None":
        if name not in _modules:
            return None
        path = _ROOT + _modules[name][0]
        return spec_from_file_location(name, path, loader=cls(name, path))

    def get_code(self, name: str) -> "CodeType":
        code: CodeType = marshal.loads(_modules[name][1])
        return code


def install(archive: str) -> None:
    """Make a zip file's bundle importable, and unpack its other files."""
    entries = zipimporter(archive)
    for name in entries._get_files():  # type: ignore[attr-defined]
        if name == "bundle":
            _modules.update(marshal.loads(LZMADecompressor().decompress(entries.get_data(name))))
        elif not name.endswith((".pyc", "/")):
            os.makedirs(os.path.dirname(_ROOT + name), exist_ok=True)  # noqa: PTH103, PTH120
            with open(_ROOT + name, "wb") as file:  # noqa: PTH123 - pathlib is in the bundle
                file.write(entries.get_data(name))


def preload(names: "Iterable[str]") -> None:
    """Import those of `names` that need no browser, as a snapshot cannot hold its objects."""
    sys.modules["js"] = None  # type: ignore[assignment]
    for name in names:
        try:  # noqa: SIM105 - contextlib is in the bundle
            __import__(name)
        except ImportError:
            pass
    del sys.modules["js"]
    gc.freeze()  # what exists now stays for good, so the collector need not walk it


_AFTER_BUILTIN_AND_FROZEN = 2
sys.meta_path.insert(_AFTER_BUILTIN_AND_FROZEN, Bundled)
install(__file__.rpartition("/")[0])
