"""The idea of a hint, from the position itself."""

from collections.abc import Iterator
from itertools import islice

from scout.coach import endings, hand_ideas, hands
from scout.coach.explanation import Idea
from scout.coach.reasons import Effects, effects
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Move, Scout, ScoutAndShow
from scout.rules.sets import strength
from scout.rules.view import View
from web.words.names import points, row
from web.words.text import _, ngettext


def reason(view: View, best: Move | bool) -> str:
    # Two reasons fit the room that the table keeps for them.
    found = _for_flip(view, best) if isinstance(best, bool) else _for_move(view, best)
    return " ".join(islice(found, 2))


def _for_flip(view: View, flip: bool) -> Iterator[str]:
    yield _("Flip it.") if flip else _("Keep it.")
    chosen = turn_over(view.hand) if flip else view.hand
    for found in hand_ideas.of_flips(numbers(chosen), numbers(turn_over(chosen))):
        if found.idea is Idea.FLIP_FOR_SET:
            said = _("Go for the stronger sets: you get {cards}.")
        elif found.idea is Idea.FLIP_TO_JOIN:
            said = _("Showing {other} will bring {cards} together.")
        elif found.idea is Idea.FLIP_FOR_FEWER_LOOSE:
            said = _("That leaves fewer loose cards to get rid of.")
        else:
            said = _("That leaves more room to build sets.")
        yield said.format(cards=row(found.cards), other=row(found.other))


def _for_move(view: View, move: Move) -> Iterator[str]:
    does = effects(view, move)
    if does.final_score is not None:
        if does.winners == (view.seat,):
            yield _("It wins the game.")
        yield _("It ends the round, and you score {score}.").format(score=points(does.final_score))
    elif isinstance(move, Scout):
        yield from _for_scout(view, move, does)
    else:
        yield from _for_show(view, move, does)


def _for_scout(view: View, scout: Scout, does: Effects) -> Iterator[str]:
    hand, public = numbers(does.after.hand), does.after.public
    if does.built:
        yield _("Scout to build a set: {cards}.").format(cards=row(does.built))
    joined, within = hands.best_join(hand)
    if strength(joined) > max(
        strength(does.built), strength(hands.best_join(numbers(view.hand))[0])
    ):
        said = _("Showing {other} will bring {cards} together.")
        yield said.format(cards=row(joined), other=row(within))
    if does.could_show:
        yield _("You could show, but your cards will do more later.")
    elif any(isinstance(each, ScoutAndShow) for each in view.legal_moves()):
        yield _("Save your Scout & Show for later.")
    elif public.players == 2 and strength(hands.best_set(hand)) > strength(numbers(public.table)):
        yield _("Then you can beat what is left.")
    else:
        yield _("Your hand as it is cannot beat the table.")


def _for_show(view: View, move: Move, does: Effects) -> Iterator[str]:
    hand = numbers(does.after.hand)
    if isinstance(move, ScoutAndShow) and _may_end_soon(view):
        yield _("Spend your Scout & Show before the round ends.")
    if hand == hands.best_set(hand):
        yield _("Get ready to go out: you keep only {cards}.").format(cards=row(hand))
    elif does.joined:
        yield _("Show what lies in between: {cards} comes together.").format(cards=row(does.joined))
    elif _shows_a_loose_card(view, does):
        yield _("Get rid of a loose card while you can.")
    if does.built and does.built != does.joined:
        yield _("Scout to build a set: {cards}.").format(cards=row(does.built))
    if does.kept and hand != does.kept:
        yield _("Hold on to {cards} for later.").format(cards=row(does.kept))
    if strength(does.shown) > strength(hands.best_set(hand)) and len(does.shown) > 1:
        yield _("Make the others work: they must beat {cards}.").format(cards=row(does.shown))
    if does.captured:
        said = ngettext("It captures {n} card.", "It captures {n} cards.", does.captured)
        yield said.format(n=does.captured)
    else:
        yield _("With nothing to beat, any set can go.")


def _may_end_soon(view: View) -> bool:
    """A pair seldom goes unbeaten, unless only this player is left to beat it."""
    scouts, table = endings.scouts_to_end(view.public), view.public.table
    unbeaten = len(scouts) == 1 or (bool(scouts) and len(table) > 2)
    return unbeaten or bool(endings.may_go_out(view.public, view.seat))


def _shows_a_loose_card(view: View, does: Effects) -> bool:
    card, *others = does.after.log[-1].shown
    if others or card not in view.hand:
        return False
    at = view.hand.index(card)
    return not hands.set_around(numbers(view.hand), at, at)
