"""Strangers' names in the reader's language. They travel and are stored in English."""

from web.words.text import N_, _

# Translators: The first half of a made name, such as Bold Juggler. Each must fit every performer.
MANNERS = (
    *(N_("Bold"), N_("Merry"), N_("Nimble"), N_("Mighty"), N_("Golden"), N_("Flying")),
    *(N_("Dancing"), N_("Clever"), N_("Quiet"), N_("Swift"), N_("Little"), N_("Proud")),
)
# Translators: The second half. Choose short words of one gender.
PERFORMERS = (
    *(N_("Acrobat"), N_("Juggler"), N_("Clown"), N_("Magician"), N_("Drummer"), N_("Rider")),
    *(N_("Mime"), N_("Piper"), N_("Lion"), N_("Tiger"), N_("Bear"), N_("Elephant")),
)


def translated(name: str) -> str:
    """Any other name stays as it is."""
    manner, _space, performer = name.partition(" ")
    if manner in MANNERS and performer in PERFORMERS:
        return _("{manner} {performer}").format(manner=_(manner), performer=_(performer))
    return name
