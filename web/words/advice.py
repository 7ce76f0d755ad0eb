"""Why a hint is good, from the position itself."""

from collections.abc import Iterator
from itertools import islice

from scout.coach.reasons import effects, shape
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Move, Scout
from scout.rules.sets import strength
from scout.rules.view import View
from web.words.names import points, row
from web.words.text import _, ngettext


def reason(view: View, best: Move | bool) -> str:
    # Two reasons fit the room that the table keeps for them.
    found = _for_flip(view, best) if isinstance(best, bool) else _for_move(view, best)
    return " ".join(islice(found, 2))


def _for_flip(view: View, flip: bool) -> Iterator[str]:
    kept, flipped = shape(view.hand), shape(turn_over(view.hand))
    chosen, other = (flipped, kept) if flip else (kept, flipped)
    yield _("Flip it.") if flip else _("Keep it.")
    if chosen.shows < other.shows:
        yield _shows_left(chosen.shows, other.shows)
    elif strength(chosen.best) > strength(other.best):
        yield _("Your best set is then {one}, instead of {other}.").format(
            one=row(chosen.best), other=row(other.best)
        )
    else:
        yield _("Taken as a whole, the hand rates better that way up.")


def _for_move(view: View, move: Move) -> Iterator[str]:
    does = effects(view, move)
    table = numbers(does.after.public.table)
    if does.final_score is not None:
        if does.winners == (view.seat,):
            yield _("It wins the game.")
        yield _("It ends the round, and you score {score}.").format(score=points(does.final_score))
        return
    if does.built:
        yield _("The scouted card builds {cards}.").format(cards=row(does.built))
    if does.joined and does.joined != does.built:
        yield _("It brings {cards} together.").format(cards=row(does.joined))
    if does.left.shows < does.before.shows:
        yield _shows_left(does.left.shows, does.before.shows)
    if does.captured:
        yield ngettext("It captures {n} card.", "It captures {n} cards.", does.captured).format(
            n=does.captured
        )
    if not does.could_show:
        yield _("Your hand as it is cannot beat the table.")
    if does.kept:
        yield _("It saves {cards} for later.").format(cards=row(does.kept))
    if not table:
        yield _("It empties the table.")
    elif isinstance(move, Scout):
        yield _("It leaves a weaker set on the table.")
    else:
        yield _("It leaves {cards} to be beaten.").format(cards=row(table))


def _shows_left(n: int, before: int) -> str:
    return ngettext(
        "{n} show would empty your hand, instead of {before}.",
        "{n} shows would empty your hand, instead of {before}.",
        n,
    ).format(n=n, before=before)
