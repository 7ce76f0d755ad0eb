"""Each chapter's rule, as its text states it. A rule narrows the options, and never to none."""

from collections.abc import Callable

from scout.bots import sure_results
from scout.course.sets import Option, best_strength, biggest, count_sets, shortest_rival
from scout.rules import standings
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Scout, ScoutAndShow, Show
from scout.rules.plan import fewest_shows
from scout.rules.sets import strength
from scout.rules.view import View

Options = list[Option]

LATE = 6  # cards in a rival's hand
TOO_LATE = 4  # the same
NEARLY_OUT = 2  # the same
WORTH_SPENDING = 3  # cards by which a Scout & Show must leave the biggest set longer


def flip(view: View) -> bool:
    kept, flipped = numbers(view.hand), numbers(turn_over(view.hand))
    return (-count_sets(flipped), sum(flipped)) > (-count_sets(kept), sum(kept))


def build(view: View, options: Options) -> Options:
    scouts = _most(_of(Scout, options), lambda o: -count_sets(o.left))
    return _of((Show, ScoutAndShow), options) + _most(scouts, lambda o: strength(o.made))


def join(view: View, options: Options) -> Options:
    closing = _most(options, lambda o: -count_sets(o.left))
    return _most(closing, lambda o: -fewest_shows(o.left))  # a gap that takes more shows to close


def hold(view: View, options: Options) -> Options:
    sound = [o for o in options if o.whole or biggest(o.left) >= biggest(o.held)]
    return _most(sound or options, lambda o: biggest(o.left))


def weakest(options: Options) -> Options:
    """The end of `hold`'s rule, which waits until all the others have spoken."""
    return _most(_most(options, lambda o: best_strength(o.left)), lambda o: -strength(o.shown))


def scout_or_show(view: View, options: Options) -> Options:
    showing, two = [o for o in options if o.shown], view.public.players == 2
    if not showing or not (two or shortest_rival(view) > TOO_LATE):
        return showing or options
    price = len(view.public.table) + two  # the cards to be captured, and with two players a chip
    after_show = max(biggest(o.left) for o in showing)
    return [o for o in _of(Scout, options) if _grows(view, o, after_show + price + 1)] or showing


def spend(view: View, options: Options) -> Options:
    shows, both = _of(Show, options), _of(ScoutAndShow, options)
    if shows:
        after_show = max(biggest(o.left) for o in shows)
        spent = [o for o in both if _grows(view, o, after_show + WORTH_SPENDING)]
    else:
        spent = both if shortest_rival(view) <= LATE else []
    return spent or _of((Show, Scout), options) or options


def feed(view: View, options: Options) -> Options:
    if shortest_rival(view) > NEARLY_OUT:
        return options
    return _most(options, lambda o: strength(o.shown))


def ending(view: View, options: Options) -> Options:
    scout_ends_it = (view.seat + 1) % view.public.players == view.public.owner
    playing_on = (
        [o for o in options if o.shown] if scout_ends_it and view.public.players > 2 else []
    )
    going_out = [o for o in options if not o.left]
    return _of(Show, going_out) or going_out or playing_on or options


def last_round(view: View, options: Options) -> Options:
    if not sure_results.last_round(view):
        return options
    return _most(options, lambda o: result(view, o))


def two_players(view: View, options: Options) -> Options:
    if view.public.players > 2:
        return options
    return [o for o in options if o.shown or _opens(view, o)] or options


def result(view: View, option: Option) -> int:
    """1 if this move of the last round ends the game as a win, -1 as a loss, and otherwise 0."""
    if option.shown and option.left:
        return 0
    public = view.after(option.move).public
    if not public.ending:
        return 0
    winners = standings.winners(standings.totals([view.totals, public.scores()], public.players))
    return 1 if winners == (view.seat,) else 0 if view.seat in winners else -1


def _opens(view: View, option: Option) -> bool:
    """Whether the hand beats what this scout leaves on the table."""
    assert isinstance(option.move, Scout)
    return best_strength(option.left) > strength(numbers(option.move.rest(view.public.table)))


def _grows(view: View, option: Option, to: int) -> bool:
    """Whether it leaves a bigger set than the hand has now, of at least this size."""
    return biggest(option.left) >= max(to, biggest(numbers(view.hand)) + 1)


def _of(kinds: type | tuple[type, ...], options: Options) -> Options:
    return [o for o in options if isinstance(o.move, kinds)]


def _most(options: Options, measure: Callable[[Option], int]) -> Options:
    measures = list(map(measure, options))
    best = max(measures, default=0)
    return [o for o, each in zip(options, measures, strict=True) if each == best]
