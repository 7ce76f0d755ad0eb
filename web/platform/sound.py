"""A few quiet sounds, synthesised, and the vibration."""

import asyncio

from pyscript import document, window

from web.platform.browser import Sound
from web.platform.dom import Js, when

TUNES: dict[Sound, list[tuple[int, float]]] = {  # hertz, and seconds from the start
    "show": [(392, 0), (523, 0.06)],
    "scout": [(294, 0)],
    "turn": [(784, 0.25)],
    "end": [(523, 0.2), (659, 0.32), (784, 0.44), (1047, 0.56)],
}
VOLUME = 0.05
RING = 0.22  # seconds
AFTER_PAINT = 0.03  # seconds; opening the audio device can take longer than a frame


def _allowed() -> bool:
    """Browsers allow neither before the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def vibrate() -> None:
    if _allowed() and hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(30)


class Speaker:
    def __init__(self) -> None:
        self._audio: Js = None

    def listen(self) -> None:
        # After a call, iOS leaves the audio "interrupted", and only a tap may resume it.
        when("click", document, capture=True)(self._wake)

    def play(self, name: Sound) -> None:
        if _allowed():
            asyncio.get_event_loop().call_later(AFTER_PAINT, self._ring, name)

    def _wake(self) -> None:
        if self._audio and self._audio.state != "running":
            self._audio.resume().catch(lambda _refusal: None)

    def _ring(self, name: Sound) -> None:
        audio = self._audio = self._audio or window.AudioContext.new()
        self._wake()
        for hertz, delay in TUNES[name]:
            start, tone, fade = (
                audio.currentTime + delay,
                audio.createOscillator(),
                audio.createGain(),
            )
            tone.type, tone.frequency.value = "triangle", hertz
            fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008)
            fade.gain.exponentialRampToValueAtTime(0.0001, start + RING)
            tone.connect(fade).connect(audio.destination)
            tone.start(start)
            tone.stop(start + RING)
