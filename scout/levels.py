"""The bots' levels, apart from the bots so that naming one does not load it."""

from typing import Literal

Level = Literal["easy", "medium", "hard", "master"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "master")
UNTRAINED: tuple[Level, ...] = ("easy", "medium")  # these need no weights
