"""Every catalog translates exactly the messages in the source, with their placeholders."""

import ast
from io import StringIO
from string import Formatter

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from tools.messages import KEYWORDS, extract
from tools.site.files import ROOT
from web.words.text import LANGUAGES

LOCALES = ROOT / "web/locales"
TRANSLATED = sorted(LANGUAGES.keys() - {"en"})


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    """None if `str.format` could not read the text."""
    try:
        return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None


def by_source(catalog):
    return {(message.context, *forms(message.id)): message for message in catalog if message.id}


def fault(message, plural_forms):
    translations = forms(message.string)
    if not all(text.strip() for text in translations):
        return "empty"
    if message.fuzzy:
        return "fuzzy"
    if len(translations) != (plural_forms if message.pluralizable else 1):
        return "plural forms"
    wanted = placeholders(forms(message.id)[-1])
    if any(placeholders(text) != wanted for text in translations):
        return "placeholders"
    return None


def faults(template, language, po):
    """Each fault in the text of a catalog, as its kind and the English message."""
    # Babel pads a message's plural forms to the header's count, so too few show up as "empty".
    catalog = read_po(StringIO(po), abort_invalid=True)
    plural_forms = Catalog(locale=language).num_plurals
    wanted, held = by_source(template), by_source(catalog)
    found = [("missing", message) for key, message in wanted.items() if key not in held]
    found += [("obsolete", message) for message in catalog.obsolete.values()]
    found += [
        (fault(message, plural_forms) if key in wanted else "obsolete", message)
        for key, message in held.items()
    ]
    return [(kind, forms(message.id)[0]) for kind, message in found if kind]


@pytest.fixture(scope="module")
def template():
    return extract()


def test_each_language_has_a_catalog_and_each_catalog_a_language():
    assert sorted(path.stem for path in LOCALES.glob("*.po")) == TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_catalog_is_complete(template, language):
    po = (LOCALES / f"{language}.po").read_text(encoding="utf-8")
    assert faults(template, language, po) == [], "see docs/translating.md"


def test_no_message_hides_in_an_f_string():
    """Babel does not reliably extract from one, so the message would stay in English."""
    hidden = [
        f"{path.relative_to(ROOT)}:{string.lineno}"
        for path in (ROOT / "web").rglob("*.py")
        for string in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in KEYWORDS
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


WINS, CARD = "{name} wins!", "{n} card"
HEADER = 'msgid ""\nmsgstr "Language: lt\\nPlural-Forms: nplurals=3; plural=n % 3;\\n"\n\n'
SINGULAR = 'msgid "{name} wins!"\nmsgstr "Laimėjo {name}!"\n\n'
PLURAL = """msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} korta"
msgstr[1] "{n} kortos"
msgstr[2] "{n} kortų"
"""
LAST_FORM = 'msgstr[2] "{n} kortų"\n'
SAMPLE = HEADER + SINGULAR + PLURAL


def sample_faults(po):
    template = Catalog()
    template.add(WINS)
    template.add((CARD, "{n} cards"))
    return faults(template, "lt", po)


def test_a_sound_catalog_has_no_faults():
    assert sample_faults(SAMPLE) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (SINGULAR, "", [("missing", WINS)]),
        ("{n} cards", "{n} old cards", [("missing", CARD), ("obsolete", CARD)]),
        ("Laimėjo {name}!", "", [("empty", WINS)]),
        ("{n} kortos", " ", [("empty", CARD)]),
        (SINGULAR, "#, fuzzy\n" + SINGULAR, [("fuzzy", WINS)]),
        (SINGULAR, SINGULAR + 'msgid "Old"\nmsgstr "Sena"\n\n', [("obsolete", "Old")]),
        (SINGULAR, SINGULAR + '#~ msgid "Old"\n#~ msgstr "Sena"\n\n', [("obsolete", "Old")]),
        ("Laimėjo {name}", "Laimėjo", [("placeholders", WINS)]),
        ("Laimėjo {name}", "Laimėjo {vardas}", [("placeholders", WINS)]),
        ("Laimėjo {name}", "Laimėjo {name} {}", [("placeholders", WINS)]),
        ("Laimėjo {name}", "Laimėjo {name:d}", [("placeholders", WINS)]),
        ("Laimėjo {name}", "Laimėjo {name", [("placeholders", WINS)]),
        ('"{n} korta"', '"korta"', [("placeholders", CARD)]),
        ("{n} kortų", "{m} kortų", [("placeholders", CARD)]),
        (LAST_FORM, "", [("empty", CARD)]),
    ],
)
def test_each_fault_is_caught(old, new, expected):
    assert sample_faults(SAMPLE.replace(old, new)) == expected


def test_fewer_plural_forms_than_the_language_has_are_caught():
    po = SAMPLE.replace("nplurals=3", "nplurals=2").replace(LAST_FORM, "")
    assert sample_faults(po) == [("plural forms", CARD)]


def test_more_plural_forms_than_the_language_has_are_caught():
    po = SAMPLE + 'msgstr[3] "{n} kortos"\n'
    assert sample_faults(po.replace("nplurals=3", "nplurals=4")) == [("plural forms", CARD)]
    with pytest.raises(PoFileError):
        sample_faults(po)
