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


def without_columns(code: CodeType, keep_lines: bool) -> CodeType:
    """Positions are over a third of the download. A traceback needs only lines, and only ours."""
    # The format is in CPython's InternalDocs/code_objects.md. An entry covers up to eight units.
    whole = [(0, len(code.co_code), code.co_firstlineno)]
    table, last = bytearray(), code.co_firstlineno
    for start, end, given in code.co_lines() if keep_lines else whole:
        line = last if given is None else given
        for at in range(start, end, 16):
            table += bytes([0xE8 + min(end - at, 16) // 2 - 1]) + _varint(line - last)
            last = line
    inner = (
        without_columns(c, keep_lines) if isinstance(c, CodeType) else c for c in code.co_consts
    )
    return code.replace(co_linetable=bytes(table), co_consts=tuple(inner))


def _varint(number: int) -> bytes:
    """Signed, six bits to a byte."""
    rest, written = abs(number) * 2 + (number < 0), bytearray()
    while rest >= 64:
        written.append(64 + rest % 64)
        rest //= 64
    return bytes([*written, rest])


def main(request: str) -> str:
    compiled = {}
    for name, (source, optimize, ours) in json.loads(request).items():
        tree = without_notes(source, name) if ours else source
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        code = without_columns(code, keep_lines=ours)
        compiled[name] = binascii.b2a_base64(HEADER + marshal.dumps(code)).decode()
    return json.dumps(compiled)
