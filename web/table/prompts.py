"""What the one button says: what it will do, or why it cannot."""

from functools import lru_cache
from typing import NamedTuple

from scout.coach.endings import scouts_to_end
from scout.errors import IllegalMoveError, Reason
from scout.rules.cards import Cards, numbers
from scout.rules.moves import Move, ScoutAndShow
from scout.rules.public import Public
from scout.rules.turn import legal_moves, legal_shows, why_no_scout
from scout.rules.view import View
from web.table.selection import Selection
from web.words.names import points, row
from web.words.text import _


class Prompt(NamedTuple):
    button: str
    legal: bool = False
    ends_round: bool = False
    tip: str = ""  # what else could be done from here
    spends: bool = False  # it uses the round's one Scout & Show


def prompt(view: View, selection: Selection) -> Prompt:
    move = selection.move()
    if move is None:
        return _unfinished(view, selection)
    try:
        return _legal(view, selection, move)
    except IllegalMoveError as error:
        assert selection.show
        cards = row(numbers(selection.show.cards(selection.hand(view))))
        if error.reason is Reason.NOT_A_SET:
            return Prompt(
                _("{cards} is not a set").format(cards=cards),
                tip=_("A set is equal numbers, or numbers that rise or fall by one."),
            )
        table = row(numbers(selection.to_beat(view)))
        return Prompt(
            _("{cards} does not beat {table}").format(cards=cards, table=table),
            tip=_("More cards win; then a match beats a run; then higher numbers win."),
        )


def _unfinished(view: View, selection: Selection) -> Prompt:
    if card := selection.card(view):
        return Prompt(_("Tap where the {number} goes in your hand").format(number=card.showing))
    if not view.public.table:
        return Prompt(_("Pick cards to show"), tip=_("Each bracket marks a set. Tap one."))
    if why_no_scout(view.public):
        return Prompt(_("Pick cards to show"), tip=_("You have no chip left to scout with."))
    if legal_shows(view.hand, view.public.table):
        tip = _("Tap a bracket to pick a set, or an end number to scout.")
        return Prompt(_("Pick cards to show, or scout"), tip=tip)
    tip = _("To scout, tap a number at either end of the set.")
    if _can_scout_and_show(view.public, view.hand):
        return Prompt(_("Scout, or beat this set with Scout & Show"), tip=tip)
    return Prompt(_("You cannot beat this set: scout"), tip=tip)


@lru_cache(maxsize=4)
def _can_scout_and_show(public: Public, hand: Cards) -> bool:
    return any(isinstance(move, ScoutAndShow) for move in legal_moves(public, hand))


def _legal(view: View, selection: Selection, move: Move) -> Prompt:
    after = view.after(move)
    event = after.log[-1]
    cards, tip = row(numbers(event.shown)), ""
    if event.scouted and event.shown:
        action = _("Scout & Show {cards}").format(cards=cards)
        tip = _("This uses your only Scout & Show of the round.")
    elif event.scouted:
        action = _("Scout the {number}").format(number=event.scouted.showing)
        if view.public.players == 2 and not after.public.ending:
            tip = _("It costs you a chip, and you move again.")
        elif selection.may_show(view) and legal_shows(after.hand, after.public.table):
            tip = _("Pick a set as well to use your Scout & Show.")
    else:
        action = _("Show {cards}").format(cards=cards)
        if scouts_to_end(after.public) and not after.public.ending:
            tip = _("If everyone only scouts it, the round ends.")
    if after.public.ending:
        score = points(after.public.scores()[view.seat])
        # Translators: {action} is, for example, "Scout the 6" or "Show 7, 8, 9".
        action = _("{action}: ends the round, you score {score}").format(action=action, score=score)
    elif event.captured:
        # Translators: {action} is, for example, "Show 7, 8, 9"; {n} is a number of cards.
        action = _("{action}, capture {n}").format(action=action, n=len(event.captured))
    return Prompt(
        action,
        legal=True,
        ends_round=bool(after.public.ending),
        tip=tip,
        spends=isinstance(move, ScoutAndShow),
    )


def between(hand: Cards, gap: int) -> str:
    if gap == 0:
        return _("At the left end, before {number}").format(number=hand[0].showing)
    if gap == len(hand):
        return _("At the right end, after {number}").format(number=hand[-1].showing)
    return _("Between {left} and {right}").format(
        left=hand[gap - 1].showing, right=hand[gap].showing
    )


def spoken(view: View, selection: Selection) -> str:
    """The prompt, with what a sighted player sees of the selection."""
    says = prompt(view, selection)
    words = f"{says.button}. {says.tip}" if says.tip else says.button
    if selection.preview and not selection.show:
        return f"{between(view.hand, selection.preview.to)}. {words}"
    return words
