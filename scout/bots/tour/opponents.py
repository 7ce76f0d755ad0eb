"""How each opponent plays. The numbers put them in even steps, which `tools.tour` measures."""

from random import Random

from scout.bots import Bot, hard, master
from scout.bots.evaluator import trained
from scout.bots.tour import tastes
from scout.bots.tour.oversights import Oversight
from scout.bots.tour.style import Style
from scout.levels import Opponent
from scout.rules.moves import Move
from scout.rules.view import View

FLIP, FAR_END, TURNING, GAPS, SCOUT_AND_SHOW, JOINS, ENDING = Oversight


class LookingAhead:
    """Thinks as `master` does, with `hard`'s network."""

    flip = staticmethod(hard.flip)

    def move(self, view: View, random: Random) -> Move:
        return master.move(view, random, trained("hard"))


BY_NAME: dict[Opponent, Bot] = {
    "pippo": Style({tastes.showing: 9}, dict.fromkeys(Oversight, 1)),
    "lulu": Style({tastes.scouting: 0.8}, {SCOUT_AND_SHOW: 0.8, ENDING: 1}),
    "koko": Style({tastes.scout_and_show: 9}, {FLIP: 0.7, FAR_END: 1, TURNING: 0.35, JOINS: 1}),
    "bruno": Style({tastes.hoarding: 10}, {FAR_END: 0.1}, network=True),
    "marcel": Style({tastes.matches: 2.1}, {FAR_END: 1}),
    "jumbo": Style({}, {SCOUT_AND_SHOW: 0.92, TURNING: 0.85}, network=True),
    "stella": Style({tastes.runs: 1.9}, {}, network=True),
    "leo": Style({tastes.earning_chips: 2.75}, {}, network=True),
    "samson": Style({tastes.capturing: 6}, {FAR_END: 1}, network=True),
    "presto": Style({tastes.going_out: 12}, {}, network=True),
    "zora": LookingAhead(),
    "maestro": master,
}
