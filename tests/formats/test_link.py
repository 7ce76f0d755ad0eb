"""Links as apps rewrite them."""

from pathlib import Path
from urllib.parse import quote

import pytest

from scout import link, record
from scout.record import Cause, RecordError

SAMPLES = Path(__file__).parents[1] / "released"
RECORD = (SAMPLES / "record-1.txt").read_text(encoding="utf-8")
PACKED = (SAMPLES / "link-1.txt").read_text(encoding="utf-8").strip()
SITE = "https://example.org/scout/"
PAYLOADS = {
    "game": PACKED,
    "deal": PACKED,
    "daily": "2027-01-04",
    "puzzle": "17",
    "table": "Zm9v_YmFy-YmF6cXV4Zm9v.3bf0c63fcb93463407af97a5e5ee64fa883d107ef9e5",
    "challenge": f"12.{PACKED}",
}


def wrapped(text, width, gap):
    return gap.join(text[at : at + width] for at in range(0, len(text), width))


REWRITES = [
    lambda url: url,
    lambda url: url.replace("=", "%3D"),
    lambda url: quote(url, safe=""),
    lambda url: f"https://out.example/l.php?u={quote(url, safe='')}&h=AT0x",
    lambda url: f"https://safe.example/?url={quote(quote(url, safe=''), safe='')}&data=05%7C02",
    lambda url: f"Look (100% luck): {url}. I won 12 to 3",
    lambda url: f"<{url}>",
    lambda url: f"({url}),\nthanks",
    lambda url: f"{url}\nSent from my phone",
    lambda url: f"{url}\n-- \nAnn",
    lambda url: f"{url}\n10:02 Bob",
    lambda url: f"{url}を見て",
    lambda url: f"[{url[:36]}…]({url})",
    lambda url: f'<a href="{url}">here</a>',
    lambda url: url.replace("_", "\\_"),
    lambda url: wrapped(url, 20, "\u200b"),
    lambda url: wrapped(url, 72, " "),
    lambda url: wrapped(url, 72, "%0D%0A"),
    lambda url: wrapped(url, 72, "\n[10:02] Ann: "),
]


@pytest.mark.parametrize("rewrite", REWRITES)
def test_every_kind_of_link_is_found_whole(rewrite):
    for kind, payload in PAYLOADS.items():
        assert link.fragment(rewrite(f"{SITE}#{kind}={payload}")) == (kind, payload)


@pytest.mark.parametrize("url", [f"{SITE}#game={PACKED}", quote(f"{SITE}#deal={PACKED}")])
def test_a_line_may_break_anywhere(url):
    for at in range(len(url)):
        assert link.fragment(f"{url[:at]}\r\n> {url[at:]}\r\n> Ann")[1] == PACKED


def test_a_link_is_read_wherever_a_record_is():
    assert link.read(RECORD) == link.read(f"See {SITE}#game%3D{PACKED}!") == record.read(RECORD)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SITE}#games", Cause.NOT_A_RECORD),
        (f"{SITE}#game=", Cause.BAD_LINK),
        (f"{SITE}#game={PACKED[:80]}…", Cause.BAD_LINK),
        (f"{SITE}#daily=2027-01-04", Cause.NO_GAME),
        (RECORD.replace("End of record", ""), Cause.CUT_SHORT),
    ],
    ids=["none", "empty", "cut", "daily", "record"],
)
def test_what_holds_no_game_is_refused_with_the_cause(text, cause):
    with pytest.raises(RecordError) as caught:
        link.read(text)
    assert caught.value.cause == cause
