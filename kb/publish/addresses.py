"""The permanent addresses of the site, relative to its root.

Forum posts link to them for years: never change one.
"""

import hashlib
from urllib.parse import quote

from kb.language.folding import slug
from kb.model import numbers
from kb.model.rules import Rule


def ruling(ruling_id: str, lang: str) -> str:
    return f"{lang}/rulings/{ruling_id}.html"


def topic(topic_id: str, lang: str) -> str:
    return f"{lang}/topics/{topic_id}.html"


def rule_set(set_name: str, lang: str) -> str:
    return f"{lang}/rules/{set_name}/index.html"


def section(shown: Rule, lang: str) -> str:
    """The page that holds a rule of the current edition. Chapters are on the set's own page."""
    if shown.is_chapter:
        return rule_set(shown.edition.set, lang)
    return f"{lang}/rules/{shown.edition.set}/{numbers.section(shown.number)}.html"


def rule(shown: Rule, lang: str) -> str:
    return f"{section(shown, lang)}#{shown.number}"


def infractions(lang: str) -> str:
    return f"{lang}/infractions.html"


def changes(lang: str) -> str:
    return f"{lang}/changes.html"


def glossary(lang: str) -> str:
    return f"{lang}/glossary.html"


def term(name: str, lang: str) -> str:
    return f"{glossary(lang)}#{anchor(name)}"


def cited_card(name: str, lang: str) -> str:
    """Only the cards that rulings cite have a page of their own. `name` is the full English one."""
    return f"{lang}/cards/{anchor(name)}.html"


def any_card(name: str, lang: str) -> str:
    return f"{lang}/card.html?name={quote(name, safe='')}"


def anchor(name: str) -> str:
    """The slug of a name; a hash for the few, such as `_____`, that have no letter."""
    return slug(name) or hashlib.sha256(name.encode()).hexdigest()[:10]


def absolute(site_url: str, address: str) -> str:
    return f"{site_url.removesuffix('index.html').rstrip('/')}/{address}"
