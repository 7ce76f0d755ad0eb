"""A match's result, as running sums: it takes the same memory however many games are played."""

import math
from dataclasses import dataclass, field

from scout.arena import habits
from scout.arena.lineup import Match, Played
from scout.arena.referee import LONGEST_ROUND
from scout.rules.standings import lead, winners
from scout.wire import Json


@dataclass
class Standing:
    """One entrant's result, over all of its seats."""

    name: str
    seats: int
    fair_share: float
    games: int = 0
    wins: float = 0  # a shared win is split
    leads: float = 0
    counts: habits.Counts = field(default_factory=habits.Counts)

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def lead(self) -> float:
        """A seat's total less the mean of the others', in the average game."""
        return self.leads / (self.games * self.seats)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games won."""
        share, k = self.share, 1.96**2 / self.games
        spread = math.sqrt(k * share * (1 - share) + k * k / 4)
        low, high = ((share + k / 2 + side) / (1 + k) for side in (-spread, spread))
        return max(0.0, low), min(1.0, high)

    def to_json(self) -> Json:
        keys = "name", "seats", "wins", "share", "fair_share", "lead"
        more = {"interval": list(self.interval), "habits": habits.figures(self.counts)}
        return {key: getattr(self, key) for key in keys} | more

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"won {self.share:.1%} (95% interval {low:.1%} to {high:.1%}), "
            f"{self.share / self.fair_share:.2f} times its fair share\n"
            f"mean lead {self.lead:+.1f} points a game\n{habits.describe(self.counts)}"
        )


@dataclass
class Result:
    players: int
    seed: int
    standings: list[Standing]  # in the order in which the entrants were given
    games: int = 0
    stopped: int = 0  # rounds that would not end

    @staticmethod
    def before(match: Match) -> "Result":
        seats = map(match.seating(0).count, range(len(match.entrants)))
        standings = [
            Standing(entrant.name, count, count / match.players)
            for entrant, count in zip(match.entrants, seats, strict=True)
        ]
        return Result(match.players, match.seed, standings)

    def add(self, seating: list[int], played: Played) -> None:
        self.games += 1
        self.stopped += played.stopped
        best = winners(played.totals)
        for entrant, standing in enumerate(self.standings):
            seats = [seat for seat, sitter in enumerate(seating) if sitter == entrant]
            standing.games += 1
            standing.wins += sum(seat in best for seat in seats) / len(best)
            standing.leads += sum(lead(played.totals, seat) for seat in seats)
            for seat in seats:
                standing.counts.update(played.counts[seat])

    def to_json(self) -> Json:
        data = {key: getattr(self, key) for key in ("players", "games", "seed", "stopped")}
        return data | {"standings": [standing.to_json() for standing in self.standings]}

    def __str__(self) -> str:
        lines = [f"{self.players} players, {self.games} games, seed {self.seed}"]
        if len(self.standings) == 2:  # the table's figures follow from the challenger's
            challenger, table = self.standings
            lines = [f"{challenger.name} against a table of {table.name}", *lines, str(challenger)]
        else:
            for each in self.standings:
                seats = f" in {each.seats} seats" if each.seats > 1 else ""
                lines += ["", each.name + seats, str(each)]
        if self.stopped:
            lines += [
                f"{self.stopped} rounds were scored as they stood after {LONGEST_ROUND} moves"
            ]
        return "\n".join(lines)
