"""The examples in docs/formats.md are true."""

import doctest
import re
from pathlib import Path

from scout import record
from scout.protocol import answer_line

PAGE = Path(__file__).parents[2] / "docs" / "formats.md"
TEXT = PAGE.read_text(encoding="utf-8")


def test_the_python_example():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_record():
    example = re.search(r"```text\n(SCOUT.*?)```", TEXT, re.DOTALL)[1]
    assert record.write(record.read(example)) == example


def test_the_request():
    request, reply = re.search(r"echo '(.*)' \| scout engine\n(.*)", TEXT).groups()
    assert answer_line(request) == reply
