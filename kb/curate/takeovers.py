"""New rulings that would compete with another for its question."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from kb.answer.answerer import Answerer
from kb.catalog.labels import label
from kb.curate.resembling import Resemblance, Resemblances
from kb.model.limits import QUESTION_CHARACTERS
from kb.model.progress import SILENT
from kb.model.rulings import Ruling
from kb.store.base import Base

# Shares of words in common: enough alone, and enough for the ruling that a question ranks first.
_SAME_QUESTION = 0.8
_SAME_VERDICT = 0.8
_SAME_RULING = 0.7
_LIKE_THE_FIRST = 0.55
_COMPARABLE_VERDICTS = 0.45
# Asking finds rewordings that share few words, and costs thirty times as much as comparing.
MOST_ASKED = 500
_ASKED_AT_ONCE = 20
_MOST_SHOWN = 20
_MOST_NAMED = 30


class Takeover(NamedTuple):
    new: Ruling
    old: Ruling
    lang: str
    # A guess from their words, which only adds to the warning.
    seems_opposite: bool


class Rivals:
    """The rulings in force that a new one would stand beside."""

    def __init__(self, base: Base) -> None:
        self._base = base
        self._ask = cache(Answerer(base.root, base.progress).ask)
        # How many of the rulings given to `takeovers` were compared by their words alone.
        self.unasked = 0

    def takeovers(self, rulings: Sequence[Ruling]) -> list[Takeover]:
        """At most one for each. They are compared with each other too."""
        rulings = [ruling for ruling in rulings if self._asks_anew(ruling)]
        # Those of a sheet are added to it, so it cannot be kept for the next call.
        words = self._words if len(rulings) == 1 else Resemblances(self._standing)
        progress = self._base.progress if len(rulings) > _ASKED_AT_ONCE else SILENT
        progress.step("Comparing with the base's rulings", len(rulings))
        found: dict[str, Takeover] = {}
        doubts: list[tuple[float, Ruling]] = []
        for ruling in rulings:
            near = [one for one in words.nearest(ruling) if _may_compete(ruling, one.ruling)]
            if alike := next(filter(_is_worded_alike, near), None):
                found[ruling.id] = _takeover(ruling, alike)
            elif self._standing:
                doubts.append((near[0].likeness if near else 0, ruling))
            if len(rulings) > 1:
                words.add(ruling)
            progress.advance()
        doubts.sort(key=lambda doubt: -doubt[0])
        self.unasked = len(doubts[MOST_ASKED:])
        if doubts:
            progress.step("Asking their questions", len(doubts[:MOST_ASKED]))
        for _, ruling in doubts[:MOST_ASKED]:
            if answering := next(self._answering(ruling, words), None):
                found[ruling.id] = _takeover(ruling, answering)
            progress.advance()
        return [found[ruling.id] for ruling in rulings if ruling.id in found]

    def nearest(self, ruling: Ruling, most: int) -> list[Ruling]:
        """Those that its question gets today, whether or not they settle it."""
        ranked = (one for lang in ruling.wordings for one in self._ranked(ruling, lang)[0][:most])
        return list({one.id: one for one in ranked if one.id != ruling.id}.values())[:most]

    @cached_property
    def _standing(self) -> list[Ruling]:
        return [ruling for ruling in self._base.rulings.values() if not ruling.superseded_by]

    @cached_property
    def _words(self) -> Resemblances:
        return Resemblances(self._standing)

    def _asks_anew(self, ruling: Ruling) -> bool:
        old = self._base.rulings.get(ruling.id)
        return not ruling.superseded_by and (old is None or _questions(old) != _questions(ruling))

    def _answering(self, ruling: Ruling, words: Resemblances) -> Iterator[Resemblance]:
        for lang in ruling.wordings:
            ranked, sure = self._ranked(ruling, lang)
            for place, other in enumerate(ranked[: max(sure, 1)]):
                alike = words.between(ruling, other, lang)
                if _may_compete(ruling, other) and (
                    place < sure or alike.likeness >= _LIKE_THE_FIRST
                ):
                    yield alike

    def _ranked(self, ruling: Ruling, lang: str) -> tuple[list[Ruling], int]:
        """The rulings that its question gets, and how many of the first settle it."""
        reply = self._ask(ruling.wordings[lang].question[:QUESTION_CHARACTERS], lang)
        known = [self._base.rulings.get(entry["id"]) for entry in reply.answers]
        sure = known[: 1 if reply.status == "answer" else reply.tied]
        return [one for one in known if one], sum(map(bool, sure))


def warn_of_takeovers(base: Base, rulings: Sequence[Ruling], lang: str = "en") -> list[Takeover]:
    """Call it before they are saved."""
    rivals = Rivals(base)
    found = sorted(rivals.takeovers(rulings), key=lambda takeover: not takeover.seems_opposite)
    for takeover in found[:_MOST_SHOWN]:
        base.progress.notice(warning(takeover, lang))
    if others := [f"{one.new.id} ({one.old.id})" for one in found[_MOST_SHOWN:]]:
        names = ", ".join(others[:_MOST_NAMED]) + " …" * (len(others) > _MOST_NAMED)
        base.progress.notice(label("curate.more_takeovers", lang, count=len(others), names=names))
    if rivals.unasked:
        base.progress.notice(label("curate.unasked", lang, count=rivals.unasked))
    return found


def warning(takeover: Takeover, lang: str) -> str:
    new, old = takeover.new, takeover.old
    key = "curate.takeover_opposite" if takeover.seems_opposite else "curate.takeover"
    pairs = ((ruling.id, ruling.wording(takeover.lang)) for ruling in (new, old))
    both = (" ".join(f"{name}: {w.question} → {w.verdict}".split()) for name, w in pairs)
    return "\n  ".join([label(key, lang, new=new.id, old=old.id), *both])


def _questions(ruling: Ruling) -> dict[str, tuple[str, ...]]:
    return {lang: (w.question, *w.phrasings) for lang, w in ruling.wordings.items()}


def _may_compete(new: Ruling, old: Ruling) -> bool:
    """Twins, and the same call at another level of enforcement, are meant to look alike."""
    is_twin = old.id in new.twins or new.id in old.twins
    is_other_level = bool(new.rel and old.rel) and new.rel != old.rel
    return new.id != old.id and not (is_twin or is_other_level or old.superseded_by)


def _is_worded_alike(alike: Resemblance) -> bool:
    is_denied = alike.verdict >= _SAME_VERDICT and alike.differs_in_negation
    # A bare yes or no is like any other.
    is_telling = not alike.ruling.wording(alike.lang).is_yes_or_no
    return alike.question >= _SAME_QUESTION or (
        is_telling and (is_denied or alike.likeness >= _SAME_RULING)
    )


def _takeover(new: Ruling, alike: Resemblance) -> Takeover:
    seems_opposite = alike.differs_in_negation and alike.verdict >= _COMPARABLE_VERDICTS
    return Takeover(new, alike.ruling, alike.lang, seems_opposite)
