"""Figures that show how a bot plays, rather than how well."""

from collections import Counter

from scout.rules.cards import numbers
from scout.rules.game import Game
from scout.rules.moves import Scout, ScoutAndShow
from scout.rules.sets import kind

Counts = Counter[str]  # they add up over seats and games

# Each figure is one count over another.
_FIGURES = {
    "captured": ("captured", "rounds"),
    "chips": ("chips", "rounds"),
    "cards_left": ("cards left", "rounds"),
    "longest_set": ("longest set", "rounds"),
    "went_out": ("went out", "rounds"),
    "scout_and_show": ("scout and show", "rounds"),
    "scouts": ("scouts", "moves"),
    "matches": ("matches", "sets"),
}
_WORDS = (
    "in a round: captures {captured:.1f}, chips {chips:.1f}, cards left {cards_left:.1f}, "
    "longest set {longest_set:.1f}\n"
    "goes out in {went_out:.0%} of rounds, and uses Scout & Show in {scout_and_show:.0%}\n"
    "{scouts:.0%} of its moves are scouts, and {matches:.0%} of its sets are matches"
)


def count(game: Game, seat: int) -> Counts:
    counts = Counts(rounds=len(game.rounds))
    for played in game.rounds:
        held = played.position.public.seats[seat]
        events = [event for event in played.log if event.seat == seat]
        kinds = [kind(numbers(event.shown)) for event in events if len(event.shown) > 1]
        counts.update(
            {
                "captured": held.captured,
                "chips": held.chips,
                "cards left": len(held.hand),
                "longest set": max([len(event.shown) for event in events], default=0),
                "went out": int(not held.hand),
                "scout and show": sum(isinstance(event.move, ScoutAndShow) for event in events),
                "scouts": sum(isinstance(event.move, Scout) for event in events),
                "moves": len(events),
                "matches": kinds.count("match"),
                "sets": len(kinds),
            }
        )
    return counts


def figures(counts: Counts) -> dict[str, float]:
    return {name: counts[part] / max(counts[whole], 1) for name, (part, whole) in _FIGURES.items()}


def describe(counts: Counts) -> str:
    return _WORDS.format(**figures(counts))
