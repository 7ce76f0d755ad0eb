"""Imports from bundles of bytecode. It ships in the library, so Python runs it as it starts.

The stock zip importer opens, inflates and unmarshals every module twice, which is nearly half the
cost of our imports. A bundle is one entry in a zip file: a dictionary of modules, read once.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec  # importlib is itself in the bundle
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


class Bundle:
    def __init__(self, archive: str) -> None:
        data = zipimporter(archive).get_data(f"{archive}/bundle")
        self.modules: dict[str, tuple[bool, bytes]] = marshal.loads(data)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        is_package, _code = self.modules[name]
        return ModuleSpec(name, self, origin="bundle", is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        _is_package, code = self.modules[module.__name__]
        exec(marshal.loads(code), module.__dict__)


def install(archive: str) -> None:
    after_builtin_and_frozen = 2
    sys.meta_path.insert(after_builtin_and_frozen, Bundle(archive))


install(__file__.rpartition("/")[0])
