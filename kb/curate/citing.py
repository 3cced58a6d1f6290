"""Rule numbers as people type them. A bare one means what it did on the day of its ruling."""

from kb.catalog.labels import label
from kb.catalog.policy import PolicyNames
from kb.curate.saving import completed_citation
from kb.language.fingerprints import rule_fingerprint
from kb.model import numbers
from kb.model.errors import KbError
from kb.model.references import UNDATED, EditionRef, RuleRef
from kb.model.rules import POLICY_ROLE, Edition
from kb.model.rulings import Citation
from kb.store.base import Base


def read_citation(base: Base, typed: str, date: str = "") -> Citation:
    """From a reference, or from a bare number when only one set has it."""
    ref = RuleRef.parse(typed)
    if ref is None and (section := PolicyNames(base).abbreviated(typed)):
        ref = section.ref
    if ref is None and (number := numbers.bare(typed)):
        refs = [meant_on(base, name, number, date) for name in base.set_names]
        refs = [ref for ref in refs if _exists(base, ref)]
        # Until the official rules are imported, any number may be one of theirs too.
        if not (refs and base.official_rules) and not _is_policy(base, refs):
            refs.insert(0, RuleRef(EditionRef(base.rules_set), number))
        if len(refs) > 1:
            choices = " or ".join(map(str, refs))
            raise KbError(f"several sets may have a rule {number}; write {choices}")
        ref = refs[0]
    if ref is None:
        raise KbError(f"'{typed}' is not a rule reference; write it like 702.19b or cr:702.19b")
    return completed_citation(base, Citation(ref))


def meant_on(base: Base, set_name: str, number: str, date: str) -> RuleRef:
    """In the imported edition in effect on that date; failing that, in the current one."""
    if _predates(date, base.current(set_name)):
        then = base.in_effect(set_name, date)
        if then and _exists(base, RuleRef(then, number)):
            return RuleRef(then, number)
    return RuleRef(EditionRef(set_name), number)


def dating_advice(base: Base, citation: Citation, date: str, lang: str) -> str:
    """How a bare number was read, when its ruling's date leaves room for another reading."""
    ref = citation.rule
    current, taken = base.edition(EditionRef(ref.edition.set)), base.edition(ref.edition)
    if not (current and taken and _predates(date, current.ref)):
        return ""
    if taken is not current and _fingerprint(current, ref.number) == citation.fingerprint:
        return ""
    key = "curate.read_as_today" if taken is current else "curate.read_as_then"
    values = {"number": ref.number, "set": ref.edition.set, "edition": taken.ref.date}
    return label(key, lang, heading=taken.heading(ref.number, lang), **values)


def _is_policy(base: Base, refs: list[RuleRef]) -> bool:
    """Such numbers have another shape than those of the rules."""
    return bool(refs) and all(base.role(ref.edition.set) == POLICY_ROLE for ref in refs)


def _predates(date: str, edition: EditionRef | None) -> bool:
    return edition is not None and edition.date != UNDATED and "" < date < edition.date


def _exists(base: Base, ref: RuleRef) -> bool:
    edition = base.edition(ref.edition)
    return edition is not None and ref.number in edition.rules


def _fingerprint(edition: Edition, number: str) -> str | None:
    return rule_fingerprint(edition.rules[number]) if number in edition.rules else None
