"""The review of a game as lines of text, for `scout review`."""

from collections.abc import Iterator
from typing import NamedTuple

from scout.coach.chapters import chapter_of
from scout.coach.cost import cost, fall
from scout.coach.decisions import Verdict, decisions
from scout.coach.explanation import Explanation
from scout.coach.skill import rank
from scout.notation import format_cards, format_move
from scout.review import explain, judge, rate
from scout.rules.cards import numbers
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.session import Session

COSTLIEST = 3


class _Judged(NamedTuple):
    round: int  # from 0
    view: View
    played: Decision
    verdict: Verdict


def report(session: Session) -> Iterator[str]:
    """Each person's decisions, and then the costliest; every seat's, if only bots played."""
    seats = session.reviewed
    judged: dict[int, list[_Judged]] = {seat: [] for seat in seats}
    for number in range(len(session.game.rounds)):
        game = session.game.through(number)
        for seat in seats:
            result = f"scored {game.scores()[-1][seat]}" if game.round.over else "unfinished"
            yield f"Round {number + 1}, {_name(session, seat)}: {result}"
            yield "  Move  Points lost  Chance of winning"
            for view, played in decisions(game, seat):
                verdict = judge(view, played)
                judged[seat].append(_Judged(number, view, played, verdict))
                yield from _listed(view, played, verdict)
            yield ""
    for seat in seats:
        yield from _costliest(session, seat, judged[seat])
        yield ""
    totals = (f"{_name(session, seat)} {total}" for seat, total in enumerate(session.game.totals()))
    for seat in seats if session.game.scores() else ():
        figure, luck, *_ = rate(session.game, seat)
        title = rank(figure).name.lower().replace("_", " ")
        yield f"{_name(session, seat)}: skill {figure} ({title}); luck {luck:+z.1f}"
    yield f"Totals: {', '.join(totals)}"


def _listed(view: View, played: Decision, verdict: Verdict) -> Iterator[str]:
    number = "-" if isinstance(played, bool) else len(view.log) + 1
    yield f"  {number:>4}  {verdict.loss:11.1f}  {_chance(verdict):17}  {_choice(view, played)}"
    if verdict.mistake:
        yield f"{'better':>38}  {_choice(view, verdict.best)}"


def _costliest(session: Session, seat: int, judged: list[_Judged]) -> Iterator[str]:
    name = _name(session, seat)
    mistakes = [each for each in judged if each.verdict.mistake]
    mistakes.sort(key=lambda each: cost(each.verdict), reverse=True)
    yield f"Costliest, {name}:" if mistakes else f"No mistakes, {name}."
    for number, view, played, verdict in mistakes[:COSTLIEST]:
        when = "the flip" if isinstance(played, bool) else f"move {len(view.log) + 1}"
        yield f"  Round {number + 1}, {when}: {_chance(verdict)}, {verdict.loss:.1f} points"
        yield f"      played  {_choice(view, played)}"
        yield f"      better  {_choice(view, verdict.best)}"
        yield from _why(session, explain(view, verdict.best, played))
        yield f"        hand  {format_cards(view.hand)}"
        yield f"       table  {format_cards(view.public.table) or 'empty'}"


def _chance(verdict: Verdict) -> str:
    chances = fall(verdict)
    return "{}% to {}%".format(*chances) if chances else f"{verdict.played_chance:.0%}"


def idea(found: Explanation) -> str:
    """Its name, and the sets that it is about."""
    sets = " / ".join(" ".join(map(str, cards)) for cards in (found.cards, found.other) if cards)
    return found.idea.replace("_", " ") + (f": {sets}" if sets else "")


def _why(session: Session, found: Explanation) -> Iterator[str]:
    yield f"         why  {idea(found)} (chapter {chapter_of(found.idea)})"
    if found.odds:
        consequence, seat, better, worse = found.odds
        instead = "" if better is None else f", {better:.0%} after the better"
        what = f"{_name(session, seat)} {consequence.replace('_', ' ')}"
        yield f"      chance  {what}: {worse:.0%}{instead}"


def _choice(view: View, played: Decision) -> str:
    if isinstance(played, bool):
        return "flip" if played else "keep"
    event = view.after(played).log[-1]
    cards = [f"takes {event.scouted}"] if event.scouted else []
    cards += [" ".join(map(str, numbers(event.shown)))] if event.shown else []
    return f"{format_move(played)} ({', shows '.join(cards)})"


def _name(session: Session, seat: int) -> str:
    name, level = session.players[seat]
    return f"P{seat + 1} ({name or level or 'person'})"
