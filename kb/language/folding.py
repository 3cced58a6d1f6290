"""Text reduced to what a hurried typist would still get right."""

import re
import unicodedata

# Characters that Unicode does not take apart by itself.
PLAIN_FORMS = {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ß": "ss"}
PLAIN_FORMS |= dict.fromkeys("’‘ʼ`", "'") | dict.fromkeys("−–‐", "-")
_NOT_PLAIN = re.compile(f"[{''.join(PLAIN_FORMS)}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NAME_WORD = re.compile(r"[^\W_]+|∞")


def unaccent(text: str) -> str:
    """With no accents, ligatures or curly apostrophes; capitals are kept."""
    if text.isascii():
        return text.replace("`", "'")
    text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return _NOT_PLAIN.sub(lambda match: PLAIN_FORMS[match[0]], text)


def fold(text: str) -> str:
    return unaccent(text).lower()


def name_key(name: str) -> str:
    """What all spellings of a name share: "Fire/Ice" and "fire // ice" give "fire ice"."""
    return " ".join(_NAME_WORD.findall(fold(name).replace("'", "")))


def slug(name: str) -> str:
    """A name as a file name or an anchor. Empty when it has no Latin letter or digit."""
    return "-".join(re.findall("[a-z0-9]+", name_key(name)))[:80].strip("-")
