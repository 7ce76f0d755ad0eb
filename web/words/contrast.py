"""Why one decision is better than another: the idea, and what comes of it."""

from typing import assert_never

from scout.coach.contrast import contrast
from scout.coach.explanation import Consequence, Explanation, Idea, Odds, Punishment, TypicalLine
from scout.coach.hands import set_around
from scout.rules.cards import numbers
from scout.rules.moves import Decision, parts
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.words.names import card_count, name, points, row
from web.words.text import _, isolate, ngettext


def explained(seating: Seating, view: View, found: Explanation) -> str:
    """It calls the worse decision "this move", or "this way"."""
    rival = isolate(name(seating, found.odds.seat)) if found.odds else ""
    sequel = _("This scout leads to showing {cards}.").format(cards=row(found.sequel))
    said = [sequel if found.sequel else "", _idea(found, rival)]
    return " ".join(filter(None, [*said, _odds(found.odds, rival) if found.odds else ""]))


def why_better(view: View, better: Decision, worse: Decision) -> str:
    """At once and with no figures. It is empty if the rules alone tell nothing."""
    found = contrast(view, better, worse)
    return "" if found.idea is Idea.NOTHING else _idea(found, "")


def line_ending(seating: Seating, view: View, line: TypicalLine) -> str:
    """What to see in the line's last position."""
    *_earlier, before, last = line.positions(view)
    event = before.play(line.moves[-1])[1]
    rival, table = isolate(name(seating, event.seat)), row(numbers(last.public.table))
    match line.punishment:
        case Punishment.RIVAL_SHOWS if event.captured:
            return _("{name} shows {cards}, and captures the table’s {captured}.").format(
                name=rival, cards=table, captured=row(numbers(event.captured))
            )
        case Punishment.RIVAL_SHOWS:
            return _("{name} has nothing to beat, and shows {cards}.").format(
                name=rival, cards=table
            )
        case Punishment.RIVAL_BUILDS:
            scout = parts(event.move)[0]
            assert scout
            hand = scout.insert(before.hands[event.seat], scout.card(before.public.table))
            return _("{name} takes a card that you left, and makes {cards}.").format(
                name=rival, cards=row(set_around(numbers(hand), scout.to, scout.to))
            )
        case Punishment.NO_ANSWER if line.missed:
            said = _("You cannot beat {cards}. With {other} in your hand, you could.")
            return said.format(cards=table, other=row(line.missed))
        case Punishment.NO_ANSWER:
            return _("It is your turn, and you cannot beat {cards}.").format(cards=table)
        case Punishment.NO_SCOUT_AND_SHOW:
            return _("Your Scout & Show would beat {cards} now, but it is gone.").format(
                cards=table
            )
        case Punishment.LOWER_SCORE:
            score, held = points(last.public.scores()[view.seat]), last.public.penalty(view.seat)
            caught = _("The round ends with {cards} in your hand.").format(cards=card_count(held))
            said = _("You score {score}. On the same cards, the better choice scores {better}.")
            said = said.format(score=score, better=points(line.score))
            return f"{caught} {said}" if held else said
        case Punishment.GAME_LOST:
            return _("You lose the game. On the same cards, the better choice wins it.")
        case _:
            assert_never(line.punishment)


def _idea(found: Explanation, rival: str) -> str:
    facts = {"cards": row(found.cards), "other": row(found.other), "n": found.amount}
    return _sentence(found).format(name=rival, **facts)


def _sentence(found: Explanation) -> str:
    n = found.amount
    match found.idea:
        case Idea.WIN_NOW:
            return _("Count the totals: the better move wins the game for certain.")
        case Idea.DO_NOT_LOSE_NOW:
            return _("Count the totals: this move ends the game, and you lose it.")
        case Idea.END_TO_WIN:
            return _("In the last round, end the game while that wins it.")
        case Idea.PLAY_ON_TO_WIN:
            return _("In the last round, keep the game going while its end would lose it.")
        case Idea.SPEND:
            return ngettext(
                "Spend your Scout & Show before the round ends: "
                "this move leaves you {n} card to pay for.",
                "Spend your Scout & Show before the round ends: "
                "this move leaves you {n} cards to pay for.",
                n,
            )
        case Idea.STOP_RIVAL:
            return _("{name} is close to going out, so do not make it easy.")
        case Idea.KEEP_ROUND_OPEN:
            return ngettext(
                "Do not let the round end while you have {n} card to pay for.",
                "Do not let the round end while you have {n} cards to pay for.",
                n,
            )
        case Idea.KEEP_A_CHIP:
            return _("Keep a chip: without one, a set that you cannot beat ends the round.")
        case Idea.LAST_POINTS:
            return ngettext(
                "The round is ending, so take what you can: "
                "the better move is worth {n} point more right now.",
                "The round is ending, so take what you can: "
                "the better move is worth {n} points more right now.",
                n,
            )
        case Idea.GO_OUT:
            return _("Go out now: every card that the others still hold costs them a point.")
        case Idea.PREPARE_TO_GO_OUT:
            return _("Get ready to go out: you could be down to {cards}.")
        case Idea.GO_UNBEATEN:
            return _("Go for the finish: if nobody beats {cards}, your hand costs you nothing.")
        case Idea.DO_NOT_END_YET:
            return _("Do not end the round yet: you gain more by playing on.")
        case Idea.LET_IT_END:
            return _("Let the round end: playing on helps the others more than you.")
        case Idea.SAVE_SCOUT_AND_SHOW:
            return _(
                "Save your Scout & Show: you have only one, and a better moment is likely to come."
            )
        case Idea.SAVE_CHIPS:
            return _("Save your chips: each is a point, and you may need them against a big set.")
        case Idea.BUILD:
            return _("Scout to build a set: you could make {cards}.")
        case Idea.JOIN:
            return _("Show what lies in between: showing {other} brings {cards} together.")
        case Idea.KEEP_WHOLE:
            return _("Keep your sets whole: this move breaks up {cards}.")
        case Idea.HOLD:
            return _("Hold on to {cards}: it can beat a stronger table later.")
        case Idea.KEEP_STRONGER if found.other:
            return _("Keep what can beat the table later: {cards} rather than {other}.")
        case Idea.KEEP_STRONGER:
            return _("Keep what can beat the table later: you could be holding {cards}.")
        case Idea.PREPARE_TO_JOIN:
            return _("Think one show ahead: you could set up {cards} with only {other} in between.")
        case Idea.SHED_LOOSE:
            return _(
                "Loose cards are hard to get rid of, and this move leaves you more of them: "
                "{cards}."
            )
        case Idea.SHED_MORE:
            return _("Get rid of more cards while you can: each one left at the end costs a point.")
        case Idea.KEEP_OPEN_ENDS:
            return _(
                "Leave room to build. "
                "After the better move, any one of these would make a big set: {cards}."
            )
        case Idea.SHOW_NOW:
            return ngettext(
                "Show while you can: {cards} captures {n} card, "
                "while a scout adds to your hand and gives away a chip.",
                "Show while you can: {cards} captures {n} cards, "
                "while a scout adds to your hand and gives away a chip.",
                n,
            )
        case Idea.SCOUT_AND_SHOW_NOW:
            return ngettext(
                "This is the moment for Scout & Show: {cards} captures {n} card.",
                "This is the moment for Scout & Show: {cards} captures {n} cards.",
                n,
            )
        case Idea.CAPTURE_ALL:
            return _("Scout no more than you must: each card scouted is one fewer to capture.")
        case Idea.SHOW_STRONGER:
            return _("Make the others work: {cards} is harder to beat than {other}.")
        case Idea.DO_NOT_OFFER:
            return _("Do not offer an easy catch: whoever beats {cards} captures it.")
        case Idea.DO_NOT_FEED:
            return _("Mind what you hand to {name}: this move leaves {cards} to scout from.")
        case Idea.LEAVE_HARDER if found.other:
            return _("Leave the next player more to beat: {cards} rather than {other}.")
        case Idea.LEAVE_HARDER:
            return _("Do not clear the table: the next player may then show anything.")
        case Idea.LEAVE_BEATABLE:
            return _(
                "Raise the table no more than you must: after {cards}, "
                "the set that comes back to you is easier to beat."
            )
        case Idea.FLIP_FOR_SET if not found.other:
            return _("Choose the side with the stronger sets: the other way up, you hold {cards}.")
        case Idea.FLIP_FOR_SET:
            return _("Choose the side with the stronger sets: {cards} rather than {other}.")
        case Idea.FLIP_TO_JOIN:
            return _(
                "Look for sets that will join: "
                "the other way up, showing {other} brings {cards} together."
            )
        case Idea.FLIP_FOR_FEWER_LOOSE:
            return _(
                "Loose cards are hard to get rid of, and this way up you have more of them: "
                "{cards}."
            )
        case Idea.FLIP_FOR_OPEN_ENDS:
            return _(
                "Leave room to build. "
                "The other way up, any one of these would make a big set: {cards}."
            )
        case Idea.NOTHING:
            return _("No one thing decides it: many small ones add up.")
        case _:
            assert_never(found.idea)


def _odds(odds: Odds, rival: str) -> str:
    if odds.better is None:
        return _of_the_worse(odds.consequence).format(name=rival, worse=_chance(odds.worse))
    said = _of_both(odds.consequence, raised=odds.better > odds.worse)
    return said.format(name=rival, better=_chance(odds.better), worse=_chance(odds.worse))


def _chance(share: float) -> str:
    """A few dozen guesses give no finer a figure, and prove nothing certain."""
    tenths = round(10 * share)
    if tenths in (0, 10):
        return _("over 90%") if tenths else _("under 10%")
    return isolate(f"{tenths}0%")


def _of_the_worse(consequence: Consequence) -> str:
    if consequence is Consequence.CAUGHT:
        return _("After this move, the chance that it ends before your next turn is {worse}.")
    if consequence is Consequence.UNBEATEN:
        return _("After this move, the chance that your set ends it is {worse}.")
    return _("After this move, the chance that {name} shows at once is {worse}.")


def _of_both(consequence: Consequence, raised: bool) -> str:
    match consequence:
        case Consequence.WINS:
            return _(
                "The better choice raises your chance of a win before your next turn "
                "from {worse} to {better}."
            )
        case Consequence.LOSES:
            return _(
                "The better choice cuts the risk of a loss before your next turn "
                "from {worse} to {better}."
            )
        case Consequence.CAUGHT if raised:
            return _(
                "The better choice raises the chance that it ends before your next turn "
                "from {worse} to {better}."
            )
        case Consequence.CAUGHT:
            return _(
                "The better choice cuts the risk that the round ends before your next turn "
                "from {worse} to {better}."
            )
        case Consequence.RIVAL_GOES_OUT:
            return _(
                "The better choice cuts the risk that {name} goes out before your next turn "
                "from {worse} to {better}."
            )
        case Consequence.UNBEATEN:
            return _(
                "The better choice raises the chance that your set ends the round "
                "from {worse} to {better}."
            )
        case Consequence.GOES_OUT:
            return _(
                "The better choice raises your chance of going out next turn "
                "from {worse} to {better}."
            )
        case Consequence.CAN_SHOW:
            return _(
                "The better choice raises your chance of beating the table next turn "
                "from {worse} to {better}."
            )
        case Consequence.NEXT_SHOWS:
            return _(
                "The better choice cuts the risk that {name} shows at once "
                "from {worse} to {better}."
            )
        case Consequence.NEXT_BUILDS:
            return _(
                "The better choice cuts the risk that {name} scouts into a big set "
                "from {worse} to {better}."
            )
        case Consequence.OUTDOES_NEXT:
            return _(
                "The better choice raises the chance that {name} has no answer to your best set "
                "from {worse} to {better}."
            )
        case _:
            assert_never(consequence)
