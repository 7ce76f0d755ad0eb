"""Every idea that may be told of two decisions is held against their position."""

from itertools import chain
from random import Random

from scout import Scout, ScoutAndShow
from scout.coach.chances import Chances
from scout.coach.contrast import between_flips, between_turns
from scout.coach.explanation import Consequence, Idea
from scout.rules.cards import Card, numbers, turn_over
from scout.rules.sets import strength
from tests.coach.samples import holds, loose, sets_of, views, winners_after, would_join


class Side:
    """What one decision leaves."""

    def __init__(self, view, made):
        if isinstance(made, bool):
            self.hand = turn_over(view.hand) if made else view.hand
            return
        after = view.after(made)
        self.move, self.hand, self.public = made, after.hand, after.public
        self.table, self.shown = numbers(after.public.table), numbers(after.log[-1].shown)
        self.captured, self.score = len(after.log[-1].captured), after.public.scores()[view.seat]
        self.chips, self.winners = after.public.seats[view.seat].chips, winners_after(view, made)
        self.spends = isinstance(made, ScoutAndShow)


def grows_to(hand, number):
    card = Card(number, 0)
    hands = [(*hand[:to], card, *hand[to:]) for to in range(len(hand) + 1)]
    return max(len(cards) for each in hands for cards in sets_of(each) if card in cards)


def stronger(view, one, other, found):
    return (
        holds(one.hand, found.cards)
        and strength(found.cards) > strength(found.other)
        and (not found.other or holds(other.hand, found.other))
    )


def joins_later(view, one, other, found):
    return would_join(one.hand, found.other + found.cards) and not holds(other.hand, found.cards)


def fewer_loose(view, one, other, found):
    return found.cards == numbers(loose(other.hand)) and len(loose(one.hand)) < len(found.cards)


def open_ends(view, one, other, found):
    return all(grows_to(one.hand, n) > max(2, grows_to(other.hand, n)) for n in found.cards)


def captures(view, one, other, found):
    spends = found.idea is Idea.SCOUT_AND_SHOW_NOW
    told = found.cards, found.amount, spends, True
    return told == (one.shown, one.captured, one.spends, isinstance(other.move, Scout))


def harder(view, one, other, found):
    said = found.cards, found.other
    return said == (one.table, other.table) and strength(one.table) > strength(other.table)


def about(consequence):
    return lambda view, one, other, found: found.odds.consequence is consequence


CLAIMS = {
    Idea.WIN_NOW: lambda v, one, other, f: v.seat in one.winners and v.seat not in other.winners,
    Idea.DO_NOT_LOSE_NOW: lambda v, one, other, f: other.winners and v.seat not in other.winners,
    Idea.END_TO_WIN: about(Consequence.WINS),
    Idea.PLAY_ON_TO_WIN: about(Consequence.LOSES),
    Idea.SPEND: lambda v, one, other, f: one.spends > other.spends and f.amount == len(other.hand),
    Idea.STOP_RIVAL: about(Consequence.RIVAL_GOES_OUT),
    Idea.KEEP_ROUND_OPEN: lambda v, one, other, f: f.amount == len(other.hand),
    Idea.KEEP_A_CHIP: lambda v, one, other, f: (
        v.public.players == 2 and one.chips > other.chips == 0
    ),
    Idea.LAST_POINTS: lambda v, one, other, f: f.amount == one.score - other.score > 0,
    Idea.GO_OUT: lambda v, one, other, f: other.hand and not one.hand,
    Idea.PREPARE_TO_GO_OUT: lambda v, one, other, f: f.cards == numbers(one.hand),
    Idea.GO_UNBEATEN: lambda v, one, other, f: f.cards == one.shown,
    Idea.DO_NOT_END_YET: lambda v, one, other, f: f.odds or other.public.ending,
    Idea.LET_IT_END: lambda v, one, other, f: f.odds or one.public.ending,
    Idea.SAVE_SCOUT_AND_SHOW: lambda v, one, other, f: other.spends > one.spends,
    Idea.SAVE_CHIPS: lambda v, one, other, f: v.public.players == 2 and one.chips > other.chips,
    Idea.BUILD: lambda v, one, other, f: holds(one.hand, f.cards) and not holds(v.hand, f.cards),
    Idea.JOIN: lambda v, one, other, f: holds(one.hand, f.cards) and f.other == one.shown,
    Idea.KEEP_WHOLE: lambda v, one, other, f: holds(one.hand, f.cards) and holds(v.hand, f.cards),
    Idea.HOLD: lambda v, one, other, f: holds(one.hand, f.cards) and set(f.cards) <= {*other.shown},
    Idea.KEEP_STRONGER: stronger,
    Idea.PREPARE_TO_JOIN: joins_later,
    Idea.SHED_LOOSE: fewer_loose,
    Idea.SHED_MORE: lambda v, one, other, f: len(one.hand) < len(other.hand),
    Idea.KEEP_OPEN_ENDS: open_ends,
    Idea.SHOW_NOW: captures,
    Idea.SCOUT_AND_SHOW_NOW: captures,
    Idea.CAPTURE_ALL: lambda v, one, other, f: other.spends and one.captured > other.captured,
    Idea.SHOW_STRONGER: harder,
    Idea.DO_NOT_OFFER: lambda v, one, other, f: f.cards == other.shown,
    Idea.DO_NOT_FEED: lambda v, one, other, f: f.cards == other.table != (),
    Idea.LEAVE_HARDER: harder,
    Idea.LEAVE_BEATABLE: lambda v, one, other, f: strength(f.cards) < strength(other.table),
    Idea.FLIP_FOR_SET: stronger,
    Idea.FLIP_TO_JOIN: joins_later,
    Idea.FLIP_FOR_FEWER_LOOSE: fewer_loose,
    Idea.FLIP_FOR_OPEN_ENDS: open_ends,
}


def test_every_idea_is_true_of_its_position():
    random, met = Random(1), set()

    def any_consequences():
        return [{(each, 0) for each in Consequence if random.random() < 0.3}]

    for at, view in enumerate(views()):
        by_kind = {}
        for move in view.legal_moves():
            by_kind.setdefault(type(move), []).append(move)
        better, worse = (random.choice(random.choice([*by_kind.values()])) for _ in range(2))
        chances = Chances(any_consequences(), any_consequences())
        if at % 20:
            ideas = chain(*between_turns(view, (better,), (worse,), chances).values())
        else:
            better, worse, ideas = True, False, between_flips(view, True, chances)
        for found in ideas:
            sides = Side(view, better), Side(view, worse)
            assert CLAIMS[found.idea](view, *sides, found), (view, better, worse, found)
            met.add(found.idea)
    assert met == set(Idea) - {Idea.NOTHING}


def test_a_chance_is_told_only_where_it_clearly_differs():
    caught, out = (Consequence.CAUGHT, 0), (Consequence.RIVAL_GOES_OUT, 2)
    chances = Chances([{caught}] + [set()] * 9, [{caught, out}] * 2 + [{out}] * 3 + [set()] * 5)
    assert chances.lowered(Consequence.RIVAL_GOES_OUT) == (*out, 0, 0.5)
    assert chances.raised(Consequence.RIVAL_GOES_OUT) is None
    assert chances.lowered(Consequence.CAUGHT) is None
    assert chances.likely(Consequence.CAUGHT, 0.2) == (*caught, None, 0.2)
