"""Line icons on a 24-unit grid."""

from functools import cache

from markupsafe import Markup

_PATHS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "back": "M20 12H5M11 5l-7 7 7 7",
    "left": "M15 5l-7 7 7 7",
    "right": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "turn": "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
    "hint": "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8z",
    "log": "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
    "scores": "M4 5h16v14H4zM4 10h16M10 5v14",
    "hand": "M10 4h10v14H10zM10 7L4 8.5l3 12.5 8-2",
    "captured": "M12 4l9 4.5-9 4.5-9-4.5zM3 14.5l9 4.5 9-4.5",
    "chip": "M12 4a8 8 0 100 16 8 8 0 000-16zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    "bolt": "M13 3L5 14h6l-1 7 9-11h-6z",
    "eye": "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    "pause": "M8 5v14M16 5v14",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "book": "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zM12 6v14",
    "learn": "M12 4l10 5-10 5L2 9zM6 11.5V17q6 4 12 0v-5.5",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "flame": "M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10z",
    "puzzle": "M4 8h4.5a2.5 2.5 0 113 0H16v4.5a2.5 2.5 0 110 3V20H4v-4.5a2.5 2.5 0 100-3z",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
    "globe": "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3q-7 9 0 18 7-9 0-18",
    "keys": "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "download": "M12 3v12M8 11l4 4 4-4M5 20h14",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "people": "M9 4a3 3 0 100 7 3 3 0 000-7zM2 20a7 6 0 0114 0M16 4a3 3 0 010 7M22 20q0-4-3-5",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
    "bell": "M4 18h16l-2-3v-5a6 6 0 00-12 0v5zM10 21h4",
    "smile": "M12 3a9 9 0 100 18 9 9 0 000-18zM9 10h.01M15 10h.01M8.5 14.5q3.5 3.5 7 0",
    "tent": "M12 6V2l4 1.5M3 13q6-2 9-7 3 5 9 7zM5 13l-1 8h16l-1-8M9 21l3-6 3 6",
    "warning": "M12 3l10 18H2zM12 10v5M12 18h.01",
    "tick": "M5 13l5 5 9-11",
    "question": "M8 8.5a4 4 0 116 3.5q-2 1-2 3M12 19.5h.01",
    "crown": "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
}
_SVG = Markup('<svg class="icon i-{}" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>')


@cache
def icon(name: str) -> Markup:
    return _SVG.format(name, _PATHS[name])
