"""Whether one row of numbers beats another, and which rule settles it."""

from enum import Enum, auto
from typing import NamedTuple

from scout.rules.cards import Numbers
from scout.rules.sets import kind, strength


class Rule(Enum):
    TABLE_IS_NO_SET = auto()
    NO_SET = auto()
    EMPTY_TABLE = auto()
    SIZE = auto()
    KIND = auto()
    NUMBER = auto()
    EQUAL = auto()


class Ruling(NamedTuple):
    beats: bool
    rule: Rule


def ruling(shown: Numbers, table: Numbers) -> Ruling:
    if table and not kind(table):
        return Ruling(False, Rule.TABLE_IS_NO_SET)
    if not kind(shown):
        return Ruling(False, Rule.NO_SET)
    return Ruling(strength(shown) > strength(table), _deciding(shown, table))


def _deciding(shown: Numbers, table: Numbers) -> Rule:
    if not table:
        return Rule.EMPTY_TABLE
    if len(shown) != len(table):
        return Rule.SIZE
    if kind(shown) != kind(table):
        return Rule.KIND
    return Rule.EQUAL if strength(shown) == strength(table) else Rule.NUMBER
