"""Bring web/locales/*.po up to date with the text marked in web/."""

from datetime import UTC, datetime

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from tools.site.files import ROOT
from web.words.text import LANGUAGES

KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "N_")}


def extract() -> Catalog:
    """Every message in the page's source."""
    template = Catalog(project="SCOUT")
    for file, line, message, comments, context in extract_from_dir(
        ROOT / "web", keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        template.add(
            message, locations=[(f"web/{file}", line)], auto_comments=comments, context=context
        )
    return template


def _new_catalog(language: str) -> Catalog:
    return Catalog(
        locale=language,
        header_comment=f"# SCOUT in {LANGUAGES[language]}.",
        project="SCOUT",
        version="1",
        msgid_bugs_address="the project's issue tracker",
        revision_date=datetime.now(UTC),
        last_translator="model-made",
        language_team="none",
        fuzzy=False,
    )


def main() -> None:
    template = extract()
    for language in sorted(LANGUAGES.keys() - {"en"}):
        path = ROOT / f"web/locales/{language}.po"
        if path.exists():
            with path.open("rb") as file:
                catalog = read_po(file, locale=language, abort_invalid=True)
        else:
            catalog = _new_catalog(language)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalog, width=100, no_location=True, ignore_obsolete=True)
        missing = sum(
            not (all(message.string) if message.pluralizable and message.string else message.string)
            for message in catalog
        )
        print(f"{path.relative_to(ROOT)}: {len(catalog)} messages, {missing} to translate")


if __name__ == "__main__":
    main()
