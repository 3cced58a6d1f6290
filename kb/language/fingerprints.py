"""Short hashes that tell whether a text has changed in substance, without holding the text.

Bases store these hashes, so what they are blind to is part of the format: changing a pattern
here makes every stored citation look stale.
"""

import hashlib
import re
from functools import lru_cache

from kb.language.folding import fold
from kb.model.cards import Card, Face
from kb.model.mentions import without_mentions
from kb.model.numbering import SECTIONS
from kb.model.rules import Rule

FINGERPRINT = "[0-9a-f]{10}"
# Each after words that it holds, which are much quicker to look for.
_TEMPLATING = (
    (" the battlefield", re.compile(r"\b(enter(?:s|ed|ing)?) the battlefield"), r"\1"),
    ("converted", re.compile(r"\bconverted mana cost"), "mana value"),
    (" or her", re.compile(r"\bhis or her\b"), "their"),
    (" or her", re.compile(r"\bhim or her\b"), "them"),
)
_SELF = re.compile(
    r"\bthis (?:creature|permanent|spell|card|artifact|enchantment|land|planeswalker|aura"
    r"|equipment|vehicle|saga|battle|siege|token|class|case|room|spacecraft|attraction)\b"
)
_WHOLE_STAND_IN = re.compile(r"\0(?<!\w\0)(?!\w)")
_REMINDER = re.compile(r" ?\([^()]*\)")
_SUBSTANCE = re.compile(r"(?<![a-z0-9])[+-](?=[0-9x])|[a-z0-9]+|[~#*∞]")


def is_fingerprint(text: str) -> bool:
    return re.fullmatch(FINGERPRINT, text) is not None


def rule_words(text: str) -> list[str]:
    """A rule's words, blind to typography, templating and the rule numbers that it cites."""
    text = without_mentions(text)
    text = re.sub(r"[™®]|\((?:tm|r)\)|'", "", fold(text.replace("™", "").replace("—", " ")))
    return _SUBSTANCE.findall(_untemplated(text.replace("--", " ")))


@lru_cache(maxsize=1 << 14)
def text_fingerprint(text: str) -> str:
    return _hash(rule_words(text))


def rule_fingerprint(rule: Rule) -> str:
    """Of the rule itself: examples only illustrate it."""
    return text_fingerprint(substance(rule))


def substance(rule: Rule, lang: str = "en") -> str:
    """What a citation of it relies on. For a policy section, that is its penalty and parts too."""
    wording = rule.wording(lang)
    if rule.numbering is not SECTIONS:
        return wording.body
    parts = (f"{part.wording(lang).title}\n{part.wording(lang).text}" for part in rule.parts)
    return "\n".join(filter(None, (wording.body, rule.penalty, *parts)))


def plain_oracle(face: Face) -> str:
    """Oracle text in lower case with no reminder text, and `~` for the card itself."""
    text = fold(face.text)
    text = _REMINDER.sub("", text) if "(" in text else text
    name = fold(face.name)
    names = [name, name.partition(",")[0]]
    if "Legendary" in face.type_line:
        names.append(re.split(" (?:the|of) ", name)[0])
    for own in dict.fromkeys(names):
        if own and own in text:
            # Through a stand-in, since compiling a pattern for each of 28,000 names is slow.
            text = _WHOLE_STAND_IN.sub("~", text.replace(own, "\0")).replace("\0", own)
    return _untemplated(_SELF.sub("~", text) if "this " in text else text)


def card_fingerprint(card: Card) -> str:
    faces = (
        fold(f"{face.mana_cost} {face.type_line} {face.stats} ") + plain_oracle(face)
        for face in card.faces
    )
    return _hash(_SUBSTANCE.findall(" ".join(faces)))


def _untemplated(text: str) -> str:
    for words, pattern, replacement in _TEMPLATING:
        if words in text:
            text = pattern.sub(replacement, text)
    return text


def _hash(words: list[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:10]
