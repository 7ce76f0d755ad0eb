"""The bots' names, apart from the bots so that naming one does not load it."""

from typing import Literal, get_args

Level = Literal["easy", "medium", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
UNTRAINED: tuple[Level, ...] = ("easy", "medium")  # these need no weights

# The tour, from its first step to its last.
Opponent = Literal[
    "pippo", "lulu", "koko", "bruno", "marcel", "jumbo",
    "stella", "leo", "samson", "presto", "zora", "maestro",
]  # fmt: skip
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)

BotName = Level | Opponent
BOTS: tuple[BotName, ...] = LEVELS + OPPONENTS
