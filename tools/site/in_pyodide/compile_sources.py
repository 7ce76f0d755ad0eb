"""Turn sources into .pyc files that this very Python accepts."""

import ast
import binascii
import json
import marshal
from importlib.util import MAGIC_NUMBER
from types import CodeType

# PEP 552: a hash-based file that is never checked against its source, so the hash can be zero.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def without_notes(source: str, name: str) -> ast.Module:
    """Drops what only a reader and mypy use: docstrings, and the types of functions."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        documented = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
        if isinstance(node, documented) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return tree


def without_lines(code: CodeType) -> CodeType:
    """Puts all of a function on its first line. Positions are over a third of the download."""
    # The format is in CPython's InternalDocs/code_objects.md: up to eight units, no change of line.
    eights, rest = divmod(len(code.co_code) // 2 - 1, 8)
    table = bytes([0xEF, 0] * eights + [0xE8 + rest, 0])
    inner = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def main(request: str) -> str:
    compiled = {}
    for name, (source, optimize, ours) in json.loads(request).items():
        tree = without_notes(source, name) if ours else source
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        code = code if ours else without_lines(code)
        compiled[name] = binascii.b2a_base64(HEADER + marshal.dumps(code)).decode()
    return json.dumps(compiled)
