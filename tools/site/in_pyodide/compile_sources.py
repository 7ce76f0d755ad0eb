"""Turn sources into .pyc files that this very Python accepts."""

import binascii
import json
import marshal
from importlib.util import MAGIC_NUMBER

# PEP 552: a hash-based file that is never checked against its source, so the hash can be zero.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main(request: str) -> str:
    compiled = {}
    for name, (source, optimize) in json.loads(request).items():
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        compiled[name] = binascii.b2a_base64(HEADER + marshal.dumps(code)).decode()
    return json.dumps(compiled)
