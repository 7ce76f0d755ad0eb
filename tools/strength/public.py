"""Seats the bots of github.com/myselph/scout-ai in our arena: `python public.py CHECKOUT`.

They are `planning` and `neural`, for three to five players, and need Python 3.12 and NumPy.
This file runs alone, on what the arena's requests say about the table.
"""

import json
import os
import random
import sys
from importlib import import_module
from typing import Any

Json = dict[str, Any]


class PublicBots:
    def __init__(self, checkout: str) -> None:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        sys.path.insert(0, checkout)
        self._types = import_module("scout_engine.common")
        self._bots = {
            "planning": import_module("scout_engine.players").PlanningPlayer(),
            "neural": import_module("scout_engine.numpy_neural_player").load_default_player(),
        }

    def answer(self, request: Json) -> Json:
        bot = self._bots.get(request["bot"])
        if not bot or request["players"] == 2:
            return {"error": "the public bots are planning and neural, for 3 to 5 players"}
        random.seed(request["seed"])
        import_module("numpy.random").seed(request["seed"])
        if request["ask"] == "flip":
            return {"flip": bool(bot.flip_hand(request["hand"]))}
        return {"move": _our_move(bot.select_move(self._their_view(request)))}

    def _their_view(self, request: Json) -> Any:
        return self._types.InformationState(
            num_players=request["players"],
            dealer=request["first"],
            current_player=request["seat"],
            scout_benefactor=-1 if request["owner"] is None else request["owner"],
            hand=tuple(map(tuple, request["hand"])),
            table=tuple(map(tuple, request["table"])),
            num_cards=tuple(len(seat["hand"]) for seat in request["seats"]),
            scores=tuple(request["scores"]),
            can_scout_and_show=tuple(seat["scout_and_show"] for seat in request["seats"]),
            history=(),  # neither bot reads it
        )


def _our_move(theirs: Any) -> Json:
    move = {}
    if hasattr(scout := getattr(theirs, "scout", theirs), "insertPos"):
        end = "left" if scout.first else "right"
        move["scout"] = {"end": end, "flip": scout.flip, "to": scout.insertPos}
    if hasattr(show := getattr(theirs, "show", theirs), "startPos"):
        move["show"] = {"start": show.startPos, "count": show.length}
    return move


if __name__ == "__main__":
    bots = PublicBots(sys.argv[1])
    for line in sys.stdin:
        print(json.dumps(bots.answer(json.loads(line))), flush=True)
