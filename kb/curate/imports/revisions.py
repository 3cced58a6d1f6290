"""Finding the entries of a text again after it was revised and perhaps renumbered."""

from collections.abc import Mapping

from rapidfuzz import fuzz, process

from kb.language.fingerprints import rule_words

_ALIKE = 75
_ALIKE_UNDER_SAME_NAME = 60


def predecessors(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """The old name of each new entry that has one. Both map a number or an id to a text."""
    before, after = (
        {name: " ".join(rule_words(text)) for name, text in texts.items()} for texts in (old, new)
    )
    found = {name: name for name, text in after.items() if before.get(name) == text}
    before = {name: text for name, text in before.items() if name not in found}
    candidates: list[tuple[float, bool, str, str]] = []
    for name, text in after.items():
        if name in found:
            continue
        alike = process.extract(text, before, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=10)
        candidates += [(score, former == name, name, former) for _, score, former in alike]
        if name in before and fuzz.token_set_ratio(text, before[name]) >= _ALIKE_UNDER_SAME_NAME:
            candidates.append((0, True, name, name))
    for *_, name, former in sorted(candidates, key=lambda pair: pair[:2], reverse=True):
        if name not in found and former in before:
            found[name] = former
            del before[former]
    return found
