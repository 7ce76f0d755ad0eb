"""The language in use."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

LANGUAGES = {
    "en": "English",
    "nl": "Nederlands",
    "lt": "Lietuvių",
    "fa": "فارسی",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
    "ko": "한국어",
    "zh": "简体中文",
}
RIGHT_TO_LEFT = {"fa"}


class _InUse:
    language = "en"
    catalog = NullTranslations()


def use(language: str, catalog: bytes | None) -> None:
    """Switch to a language, given its compiled catalog. English needs none."""
    _InUse.language = language
    _InUse.catalog = GNUTranslations(BytesIO(catalog)) if catalog else NullTranslations()


def language() -> str:
    return _InUse.language


def direction() -> str:
    return "rtl" if _InUse.language in RIGHT_TO_LEFT else "ltr"


def _(message: str) -> str:
    return _InUse.catalog.gettext(message)


def ngettext(singular: str, plural: str, n: int) -> str:
    return _InUse.catalog.ngettext(singular, plural, n)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message that is translated later, where it is used."""
    return message


def isolate(text: str) -> str:
    """Keep a name or a row of numbers in its own order inside a sentence of either direction."""
    return text if text.isascii() and direction() == "ltr" else f"\u2068{text}\u2069"
