"""Our engine beside `scout_engine` of myselph/scout-ai, on one interpreter and the same rounds.

That engine needs Python 3.12 or later: `python3.12 -m tools.bench.peer CHECKOUT`.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from random import Random, SystemRandom
from time import process_time
from typing import Any

from scout import Move, Scout, Show
from scout.rules.cards import Hands
from scout.rules.deal import deal
from scout.rules.position import Position

ROUNDS = 40
REPEATS = 3


class Peer:
    def __init__(self, checkout: str) -> None:
        sys.path.insert(0, checkout)
        self._common = import_module("scout_engine.common")
        self._game_state = import_module("scout_engine.game_state")

    def start(self, hands: Hands) -> Any:
        state = self._game_state.GameState(len(hands), 0, max_moves=10**6)
        state.hands = [[tuple(card) for card in hand] for hand in hands]
        state.initial_flip_executed = True
        return state

    def move(self, move: Move) -> Any:
        if isinstance(move, Show):
            return self._common.Show(*move)
        if isinstance(move, Scout):
            return self._common.Scout(move.end == "left", move.flip, move.to)
        return self._common.ScoutAndShow(self.move(move.scout), self.move(move.show))


def compare(peer: Peer, players: int, seed: int) -> tuple[float, float]:
    """How many times as fast we list moves, and play whole random rounds."""
    random = Random(seed)
    deals = [deal(players, seed + number).rounds[0] for number in range(ROUNDS)]
    ours: list[Position] = []
    theirs: list[Any] = []
    picks: list[list[tuple[int, int]]] = []  # each random move's place in our list and in theirs
    for hands in deals:
        position, state = Position.start(hands, 0), peer.start(hands)
        picks.append([])
        while legal := position.legal_moves():
            ours.append(position)
            theirs.append(state.info_state())
            listed = theirs[-1].possible_moves(coalesce=False)
            assert len(listed) == len(legal), "the two engines disagree on the legal moves"
            pick = random.randrange(len(legal))
            move = peer.move(legal[pick])
            picks[-1].append((pick, listed.index(move)))
            position, _ = position.play(legal[pick])
            state.move(move)

    def our_rounds() -> None:
        for hands, moves in zip(deals, picks, strict=True):
            position = Position.start(hands, 0)
            for pick, _ in moves:
                position, _event = position.play(position.legal_moves()[pick])

    def their_rounds() -> None:
        for hands, moves in zip(deals, picks, strict=True):
            state = peer.start(hands)
            for _, pick in moves:
                state.move(state.info_state().possible_moves(coalesce=False)[pick])

    listing = _ratio(
        lambda: sum(len(state.possible_moves(coalesce=False)) for state in theirs),
        lambda: sum(len(position.legal_moves()) for position in ours),
    )
    return listing, _ratio(their_rounds, our_rounds)


def _ratio(theirs: Callable[[], object], ours: Callable[[], object]) -> float:
    pairs = [(_seconds(theirs), _seconds(ours)) for _ in range(REPEATS)]
    return min(pair[0] for pair in pairs) / min(pair[1] for pair in pairs)


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def main(checkout: str) -> None:
    if sys.version_info < (3, 12):
        print("Not compared with scout_engine: set SCOUT_AI_PYTHON to a Python 3.12 or later")
        return
    peer, seed = Peer(checkout), SystemRandom().randrange(10**9)
    print(f"Times as fast as scout_engine (Python {sys.version.split()[0]}, seed {seed})")
    for players in (3, 4, 5):
        listing, rounds = compare(peer, players, seed)
        print(f"  {players} players: listing moves {listing:.1f}, random rounds {rounds:.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
