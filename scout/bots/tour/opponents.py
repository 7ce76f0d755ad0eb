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

FLIP, FAR_END, TURNING, SCOUT_AND_SHOW, JOINS, ENDING = Oversight


class LookingAhead:
    """Thinks as `master` does, with `hard`'s network."""

    flip = staticmethod(hard.flip)

    def move(self, view: View, random: Random) -> Move:
        return master.move(view, random, trained("hard"))


BY_NAME: dict[Opponent, Bot] = {
    "pippo": Style({tastes.showing: 9}, dict.fromkeys(Oversight, 1)),
    "lulu": Style({tastes.scouting: 1.5}, {TURNING: 1, SCOUT_AND_SHOW: 1, JOINS: 1, ENDING: 1}),
    "koko": Style({tastes.scout_and_show: 9}, {FLIP: 1, FAR_END: 1, TURNING: 1, JOINS: 1}),
    "bruno": Style({tastes.hoarding: 1}, {SCOUT_AND_SHOW: 0.5, ENDING: 1}),
    "presto": Style({tastes.shedding: 3}, {TURNING: 0.5, JOINS: 1}),
    "marcel": Style({tastes.matches: 2}, {FAR_END: 1}),
    "jumbo": Style({}, {SCOUT_AND_SHOW: 1}),
    "stella": Style({tastes.runs: 1}, {}),
    "samson": Style({tastes.capturing: 0.5}, {}, network=True),
    "leo": Style({tastes.earning_chips: 0.5}, {}, network=True),
    "zora": LookingAhead(),
    "maestro": master,
}
