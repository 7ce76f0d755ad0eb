"""What is recorded of a decision, for the network to learn from."""

from typing import Any

import numpy as np

from scout.bots.inputs import INPUTS, SLOTS
from scout.bots.network import output
from tools.train.arrays.hand import describe, take
from tools.train.arrays.jit import inner
from tools.train.arrays.outcome import outcome
from tools.train.arrays.play import lead
from tools.train.arrays.records import OPTION, Array, Inputs, Option, Round, Work

KEPT = 4  # options in a lesson, at most
FAR_BEHIND = 3.0  # points; such an option is not kept
ALIKE = 0.5  # points off an option for each kept one of its kind, or all might be the same scout

Lesson = Any
# Lists of inputs are padded with INPUTS. Leads are in the order of the network's outputs.
LESSON = np.dtype(
    [
        ("players", "i4"),
        ("count", "i4"),  # of options
        ("played", "i4"),  # which of them
        ("later", "i4"),  # how many lessons on the seat's next one is, or 0 for its last
        ("settled", "i2", 56),  # the inputs that the options share
        ("active", "i2", (KEPT, 72)),  # and each one's own
        ("secrets", "i2", (SLOTS - 1, 32)),  # the inputs for each opponent's true hand
        ("over", "i1", KEPT),  # whether it ends the round
        ("standing", "f4", (KEPT, SLOTS)),  # the leads right after it
        ("forecast", "f4", (KEPT, SLOTS)),  # and as the network expected them to end
        ("result", "f4", SLOTS),  # the leads as they did end
        ("options", OPTION, KEPT),
        # The learner fills in the rest.
        ("target", "f4", SLOTS),  # for the played option's forecast
        ("critic_target", "f4"),  # for the seat's lead, as the critic corrects it
        ("advantage", "f4"),  # by how much that was above what the critic expected
    ],
    align=True,
)


def joined(parts: list[Array]) -> Array:
    """Lessons end to end. NumPy copies them far faster as bytes than as records."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(LESSON)


def returns(lessons: Array, values: Array, results: Array, blend: float) -> Array:
    """TD(λ): what each lesson led to, as a blend of the seat's later values and its result."""
    following, last = np.arange(len(lessons)) + lessons["later"], lessons["later"] == 0
    found, waiting = results.copy(), ~last
    while waiting.any():
        ready = np.flatnonzero(waiting & ~waiting[following])
        found[ready] = (1 - blend) * values[following[ready]] + blend * found[following[ready]]
        waiting[ready] = False
    return found


@inner
def keep_best(now: Round, lesson: Lesson, work: Work) -> None:
    """Records the best few of `work.options`, best first, and spoils their forecasts there."""
    lesson.players, lesson.count, lesson.played, lesson.later = now.players, 0, 0, 0
    _store(work.settled, lesson.settled)
    while lesson.count < min(KEPT, work.count):
        best, most = 0, -np.inf
        for index in range(work.count):
            option = work.options[index]
            appeal = option.leads[0]
            for earlier in range(lesson.count):
                kept = lesson.options[earlier]
                appeal -= ALIKE * (kept.end == option.end and kept.cards == option.cards)
            if appeal > most:
                best, most = index, appeal
        option = work.options[best]
        if lesson.count and option.leads[0] < lesson.forecast[0, 0] - FAR_BEHIND:
            break
        _keep(now, option, lesson, work)
        option.leads[0] = -np.inf
    _note_secrets(now, lesson, work)


@inner
def note_leads(now: Round, us: int, leads: Array) -> None:
    for after_us in range(now.players):
        leads[output(after_us, now.players)] = lead(now, (us + after_us) % now.players)


@inner
def _keep(now: Round, option: Option, lesson: Lesson, work: Work) -> None:
    at, kept = lesson.count, lesson.options[lesson.count]
    lesson.count += 1
    kept.end, kept.flip, kept.to = option.end, option.flip, option.to
    kept.start, kept.cards = option.start, option.cards
    outcome(now, option, work)
    _store(work.active, lesson.active[at])
    lesson.over[at] = work.after.over
    note_leads(work.after, work.us, lesson.standing[at])
    for after_us in range(now.players):
        lesson.forecast[at, output(after_us, now.players)] = option.leads[after_us]


@inner
def _note_secrets(now: Round, lesson: Lesson, work: Work) -> None:
    """The opponents' true hands, for the critic. The row of a seat that is not taken is empty."""
    lesson.secrets[:] = INPUTS
    for after_us in range(1, now.players):
        who, work.active.count = now.seats[(work.us + after_us) % now.players], 0
        take(work.hand, who.hand, who.size)
        describe(work.hand, now.players, work.active)
        _store(work.active, lesson.secrets[output(after_us, now.players) - 1])


@inner
def _store(active: Inputs, row: Array) -> None:
    """A freak hand may have more inputs than there is room for, and loses the last."""
    for at in range(len(row)):
        row[at] = active.on[at] if at < active.count else INPUTS
