"""What is said of each opponent, and what each says. `scout.bots.tour` has how they play."""

from collections.abc import Callable
from typing import NamedTuple

from scout.levels import Opponent
from scout.rules.cards import numbers
from scout.rules.moves import Event, Scout, ScoutAndShow
from scout.rules.sets import kind
from web.words.text import N_


class Character(NamedTuple):
    """The words are in English, to be translated as they are drawn."""

    style: str
    greeting: str
    winning: str
    losing: str
    remark: str
    remarks_on: Callable[[Event], bool]  # which of their own moves


def _shows(least: int, sort: str = "") -> Callable[[Event], bool]:
    return lambda event: len(event.shown) >= least and sort in ("", kind(numbers(event.shown)))


def _makes(move: type) -> Callable[[Event], bool]:
    return lambda event: isinstance(event.move, move)


def _captures_a_set(event: Event) -> bool:
    return len(event.captured) > 1


CAST: dict[Opponent, Character] = {
    "pippo": Character(
        N_("The clown shows whenever he can, and never thinks of turning a card."),
        N_("Cards! I love cards. Which side is the front?"),
        N_("I won? Is that the one with more points?"),
        N_("Bravo! I always trip over at the end."),
        N_("Ta-da! Was that a good one?"),
        _shows(1),
    ),
    "lulu": Character(
        N_("The seal would rather scout than show, and does not see the end coming."),
        N_("Throw me a card! And another!"),
        N_("I’m clapping for myself. Join in!"),
        N_("Over already? I was still collecting."),
        N_("Ooh, a shiny one. Mine!"),
        _makes(Scout),
    ),
    "koko": Character(
        N_("The monkey spends his Scout & Show at the first chance, and grabs the nearest card."),
        N_("Me first, me first!"),
        N_("Too slow! The bananas are on you."),
        N_("No fair. You were thinking!"),
        N_("Why save it for later?"),
        _makes(ScoutAndShow),
    ),
    "bruno": Character(
        N_("The bear hoards one long set, and often keeps it too long."),
        N_("No hurry. I’m stocking up for winter."),
        N_("Good things come to bears who wait."),
        N_("Grr. One more card was all I needed."),
        N_("I’ve been saving these."),
        _shows(4),
    ),
    "marcel": Character(
        N_("The mime loves cards that match, and often looks at only one end of the table."),
        N_("(He bows, and deals you an invisible card.)"),
        N_("(He lifts a very heavy invisible cup.)"),
        N_("(He wipes away one enormous tear.)"),
        N_("(He holds up a mirror to his cards.)"),
        _shows(2, "match"),
    ),
    "jumbo": Character(
        N_("The elephant plays steadily, but often forgets his Scout & Show."),
        N_("An elephant never forgets. Now, what was I saving?"),
        N_("One foot after another. That’s all it takes."),
        N_("I shall remember this."),
        N_("Mind your toes."),
        _captures_a_set,
    ),
    "stella": Character(
        N_("The acrobat builds runs, even where a match would do better."),
        N_("One step after another, and never look down."),
        N_("And a perfect landing!"),
        N_("Thank goodness for the net."),
        N_("Up the ladder we go!"),
        _shows(3, "run"),
    ),
    "leo": Character(
        N_("The lion lives on chips: he shows what is hard to beat, and lets you scout."),
        N_("I don’t hunt. Dinner comes to me."),
        N_("The king thanks you for your gifts."),
        N_("Keep the crown. It was flattening my mane."),
        N_("Do help yourself. It’s only a chip."),
        _shows(3),
    ),
    "samson": Character(
        N_("The strongman cannot resist a capture. The bigger your set, the more he wants it."),
        N_("Put down something heavy. I need the exercise."),
        N_("Light as a feather!"),
        N_("Oof. You’re stronger than you look."),
        N_("Hup! I’ll carry those."),
        _captures_a_set,
    ),
    "presto": Character(
        N_("The hare sprints to empty his hand, whatever it scores."),
        N_("Ready, steady… oh, I’ve started."),
        N_("Beat you to the line!"),
        N_("Don’t tell the tortoise."),
        N_("Gone, gone, gone! Do keep up."),
        _shows(3),
    ),
    "zora": Character(
        N_("The fortune teller guesses at your hand, and looks a turn ahead."),
        N_("Sit down, dear. I’ve been expecting you."),
        N_("Just as the cards foretold."),
        N_("Well. I did not see that coming."),
        N_("I knew that would be there for me."),
        _makes(ScoutAndShow),
    ),
    "maestro": Character(
        N_("The magician plays exactly as Master does. Nobody here is stronger."),
        N_("Watch closely. There is nothing up my sleeve."),
        N_("And that is how it’s done. Shall I show you again?"),
        N_("Astonishing! The ring is yours."),
        N_("Now you see them, now you don’t."),
        _captures_a_set,
    ),
}
