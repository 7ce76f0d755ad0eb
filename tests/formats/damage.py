"""Seeded damage to text and to JSON."""

import json
import os
import re

TRIES = int(os.environ.get("SCOUT_FUZZ_TRIES", "600"))
PIECES = [*"0129/-:,>%#=[]` \n\r\x00\x85\ud800\u200eİ²٣", "P6", "P0", "show", "Round 3", "9" * 5000]
NUMBERS = [-1, 0, 1, 2, 5, 11, 10**11 - 1, 10**15, 10**400, -(10**400), 1.0, float("inf")]
VALUES = [*NUMBERS, None, True, float("nan"), "", "left", "\ud800", [], {}]


def damaged_text(text, random):
    parts = text.splitlines(keepends=True) if random.random() < 0.4 else list(text)
    for _ in range(random.randint(1, 2)):
        at = random.randint(0, len(parts))
        piece = random.choice(["", random.choice(PIECES), random.choice(parts or [""])])
        parts[at : at + random.randint(0, 2)] = [piece]
    return "".join(parts)


def damaged_json(data, random):
    if not isinstance(data, dict | list) or not data or random.random() < 0.1:
        return random.choice(VALUES)
    data = data.copy()
    key = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if random.random() < 0.1:
        del data[key]
    else:
        data[key] = damaged_json(data[key], random)
    return data


def damaged_value(text, random):
    """A stored value. Most stay JSON of the right shape, so that they get past the first check."""
    numbers, way = list(re.finditer(r"(?<![\w\\])-?\d+(?!\w)", text)), random.random()
    if numbers and way < 0.5:
        start, end = random.choice(numbers).span()
        return text[:start] + json.dumps(random.choice(NUMBERS)) + text[end:]
    if way < 0.8 and text.startswith(("{", "[")):
        return json.dumps(damaged_json(json.loads(text), random))
    return damaged_text(text, random)
