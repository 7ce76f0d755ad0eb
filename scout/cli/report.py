"""The review of a game as lines of text, for `scout review`."""

from collections.abc import Iterator

from scout.coach.contrast import contrast
from scout.coach.decisions import decisions
from scout.coach.skill import plays_like
from scout.notation import format_cards, format_move
from scout.review import judge, rate
from scout.rules.cards import numbers
from scout.rules.game import Game
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.session import Session

COSTLIEST = 3


def report(session: Session) -> Iterator[str]:
    """Each person's decisions in each round; every seat's, if only bots played."""
    seats = session.people or range(session.game.players)
    for number in range(len(session.game.rounds)):
        game = session.game.through(number)
        for seat in seats:
            result = f"scored {game.scores()[-1][seat]}" if game.round.over else "unfinished"
            yield f"Round {number + 1}, {_name(session, seat)}: {result}"
            yield from _round(game, seat)
            yield ""
    totals = (f"{_name(session, seat)} {total}" for seat, total in enumerate(session.game.totals()))
    for seat in seats if session.game.scores() else ():
        figure, luck, *_ = rate(session.game, seat)
        level = plays_like(figure)
        yield f"{_name(session, seat)}: skill {figure}, like {level}; luck {luck:+z.1f}"
    yield f"Totals: {', '.join(totals)}"


def _round(game: Game, seat: int) -> Iterator[str]:
    mistakes = []
    yield "  Move  Lost"
    for view, played in decisions(game, seat):
        verdict = judge(view, played)
        moment = "-" if isinstance(played, bool) else str(len(view.log) + 1)
        yield f"  {moment:>4} {verdict.loss:5.1f}  {_choice(view, played)}"
        if verdict.mistake:
            mistakes.append((verdict, moment, view, played))
    yield "  Costliest:" if mistakes else "  No mistakes."
    mistakes.sort(key=lambda mistake: -mistake[0].loss)
    for verdict, moment, view, played in mistakes[:COSTLIEST]:
        yield f"  {moment:>4} {verdict.loss:5.1f}  {_choice(view, played)}"
        yield f"      better  {_choice(view, verdict.best)}"
        yield f"         why  {_why(view, verdict.best, played)}"
        yield f"        hand  {format_cards(view.hand)}"
        yield f"       table  {format_cards(view.public.table) or 'empty'}"


def _why(view: View, best: Decision, played: Decision) -> str:
    point, *sides = contrast(view, best, played)
    told = [" ".join(map(str, s)) if isinstance(s, tuple) else str(s) for s in sides if s != ()]
    return ": ".join(filter(None, [point.replace("_", " "), ", not ".join(told)]))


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
