"""Text reduced to what a hurried typist would still get right."""

import re
import unicodedata

# Characters that Unicode does not take apart by itself.
PLAIN_FORMS = {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ß": "ss"}
PLAIN_FORMS |= dict.fromkeys("’‘ʼ`", "'") | dict.fromkeys("−–‐", "-")
_PLAIN = str.maketrans(PLAIN_FORMS)
_ACCENTS = re.compile("[\u0300-\u036f]")


def unaccent(text: str) -> str:
    """With no accents, ligatures or curly apostrophes; capitals are kept."""
    if text.isascii():
        return text.replace("`", "'")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN)


def fold(text: str) -> str:
    return unaccent(text).lower()


def name_key(name: str) -> str:
    """What all spellings of a name share: "Fire/Ice" and "fire // ice" give "fire ice"."""
    return " ".join(re.findall(r"[^\W_]+|∞", fold(name).replace("'", "")))


def slug(name: str) -> str:
    """A name as a file name or an anchor. Empty when it has no Latin letter or digit."""
    return "-".join(re.findall("[a-z0-9]+", name_key(name)))[:80].strip("-")
