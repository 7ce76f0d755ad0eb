from itertools import permutations

from web.saves import clubs
from web.saves.clubs import Membership

FIRST = Membership("", "link", "Tuesdays", joined=5, changes=1)


def test_two_copies_of_a_membership_merge_alike_in_any_order():
    left, founder = FIRST._replace(left=True, changes=2), FIRST._replace(founder=True, joined=9)
    least_first = [
        "{",
        *map(clubs.write, [FIRST._replace(joined=6, changes=7), FIRST, left, founder]),
    ]
    for one, other in permutations(least_first, 2):
        assert clubs.merged(one, other) == max(one, other, key=least_first.index)


def test_a_damaged_membership_is_not_read():
    assert clubs.read("", clubs.write(FIRST)) == FIRST
    for text in (None, "", "7", "[]", '[1, "link"]', '[2, "link", "", false, 0, 0, false]'):
        assert clubs.read("", text) is None
