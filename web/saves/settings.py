"""The player's preferences."""

import json
from typing import Any, NamedTuple

from web.words.text import LANGUAGES

KEY = "settings"
SECONDS_A_MOVE = {"slow": 1.5, "normal": 0.7, "fast": 0.15}  # of a bot, by the chosen speed
CHOICES = {
    "language": ("auto", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "speed": tuple(SECONDS_A_MOVE),
}
SWITCHES = ("tracker", "sound", "vibration", "shortcuts")


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    speed: str = "normal"
    tracker: bool = False
    sound: bool = True
    vibration: bool = True
    shortcuts: bool = True
    lineup: tuple[tuple[str, str], ...] = ()  # the new-game form as it was last sent

    def changed(self, values: dict[str, Any]) -> "Settings":
        """With each of these values that makes sense."""
        valid: dict[str, Any] = {
            name: value
            for name, value in values.items()
            if value in CHOICES.get(name, ()) or (name in SWITCHES and isinstance(value, bool))
        }
        if isinstance(lineup := values.get("lineup"), dict):
            valid["lineup"] = tuple((name, str(value)) for name, value in lineup.items())
        return self._replace(**valid)


def read(text: str | None) -> Settings:
    try:
        return Settings().changed(dict(json.loads(text or "{}")))
    except (ValueError, TypeError, RecursionError):
        return Settings()


def write(settings: Settings) -> str:
    return json.dumps(settings._asdict() | {"lineup": dict(settings.lineup)})
