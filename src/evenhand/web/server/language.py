"""Which language a page is in, and the catalogue that its scripts use."""

from fastapi import Request

from evenhand.common import ENGLISH, catalogue, choose_language, plural_form

_COOKIE = "evenhand_language"  # static/language-menu.js sets it.


def browser_language(request: Request) -> str:
    """The one that was chosen in a page's menu, or else the best of the browser's."""
    accepted = (
        each.partition(";")[0].strip() for each in request.headers.get("accept-language", "").split(",")
    )
    return choose_language([request.cookies.get(_COOKIE, ""), *accepted])


def script_catalogue(language: str) -> dict[str, str | dict[str, str]]:
    """A browser names a count's plural form ("one", "other"), where a catalogue numbers it."""
    from babel import Locale

    if (language := choose_language([language])) == ENGLISH:
        return {}
    name_of = Locale.parse(language, sep="-").plural_form
    places = {name_of(count): plural_form(language)(count) for count in range(200)}
    found: dict[str, str | dict[str, str]] = {}
    for message in catalogue(language):
        english, forms = message.id if isinstance(message.id, str) else message.id[0], message.string or ""
        key = f"{message.context}\x04{english}" if message.context else english
        found[key] = (
            forms if isinstance(forms, str) else {name: forms[place] for name, place in places.items()}
        )
    return found
