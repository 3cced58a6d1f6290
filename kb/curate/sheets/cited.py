"""The rules cell and the cards cell: lists as people type them, mixed with what an export wrote.

An export writes a line for each: `cr@2026-08-07:702.19b | Trample | fingerprint`, and
`name | French name | fingerprint`. People then add to such a line, or type over a part of it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kb.curate.citing import dating_advice, meant_on
from kb.curate.saving import completed_card, completed_citation
from kb.importers.sheets.cells import NumberCell
from kb.importers.wording import excerpt
from kb.language.fingerprints import FINGERPRINT, rule_fingerprint
from kb.language.folding import name_key
from kb.model import numbers
from kb.model.errors import KbError
from kb.model.policy import with_references
from kb.model.references import RuleRef
from kb.model.rulings import CardCitation, Citation
from kb.store.base import Base

_EXPORTED = re.compile(rf"\|([^|]*)\|\s*({FINGERPRINT})(?!\w)")
_RULE_IN_HEADING = re.compile(r"[\s,;/&]*((?:[\w@-]+:)?\b\d+[.,]\d+[a-z]{0,2})\b")
_DECIMAL_COMMA = re.compile(r"(?<![\d.])(\d{3}),(\d{1,3}[a-z]{0,2})\b(?!\.\d)")
_CUT_FINGERPRINT = re.compile(r"(?=.*\d)[0-9a-f]{6,}")


class _Run(NamedTuple):
    """Typed names or numbers. The label and the fingerprint are those of the last one."""

    listed: str
    label: str = ""
    fingerprint: str = ""


@dataclass
class Remarks:
    """On one row, each as "cause; remedy". Advice does not stop an import."""

    faults: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)


def exported(*parts: str) -> str:
    return " | ".join(parts).rstrip(" |")


def _runs(cell: str, is_label: Callable[[str, str], bool]) -> Iterator[_Run]:
    for line in cell.split("\n"):
        *whole, rest = _EXPORTED.split(line)
        for start in range(0, len(whole), 3):
            listed, label, fingerprint = whole[start : start + 3]
            yield _Run(listed.replace("|", ";"), label.strip(), fingerprint)
        # An export leaves out a fingerprint that it lacks; otherwise, bars part a list.
        parts = [part.strip() for part in rest.split("|")]
        if len(parts) == 2 and all(parts) and is_label(*parts):
            yield _Run(*parts)
        else:
            yield _Run(";".join(parts))


def _owners(pairs: Iterable[tuple[str, object]]) -> dict[str, set[object]]:
    owners = defaultdict(set)
    for fingerprint, owner in pairs:
        owners[fingerprint].add(owner)
    return owners


class RuleCells:
    def __init__(self, base: Base) -> None:
        self._base = base

    def read(self, cell: str, date: str, remarks: Remarks) -> tuple[Citation, ...]:
        if isinstance(cell, NumberCell):
            self._check_zeros(cell, date, remarks)
        citations = []
        for run in _runs(cell, lambda _, second: not self._is_rule_list(second)):
            heading = _RULE_IN_HEADING.sub("", run.label).strip(" ,;")
            try:
                listed = [_Run(written) for written in self._written(run.listed, date)]
                if not listed and run.fingerprint:
                    raise KbError(f"no rule comes before '{excerpt(run.label)}'; write its number")
                listed[-1:] = [_Run(last.listed, heading, run.fingerprint) for last in listed[-1:]]
                added = " ".join(_RULE_IN_HEADING.findall(run.label))
                listed += map(_Run, self._written(added, date))
            except KbError as error:
                remarks.faults.append(str(error))
                continue
            for one in listed:
                try:
                    citations.append(self._citation(one, date, remarks))
                except KbError as error:
                    remarks.faults.append(str(error))
        return tuple(dict.fromkeys(citations))

    @cached_property
    def _cited_as(self) -> dict[str, set[object]]:
        cites = (citation for ruling in self._base.rulings.values() for citation in ruling.cites)
        return _owners((citation.fingerprint, citation.rule) for citation in cites)

    def _is_rule_list(self, text: str) -> bool:
        return bool(re.match(r"\S*\d", self._plain(text).strip()))

    def _plain(self, listed: str) -> str:
        listed = re.sub(r"(?i)\b(?:rules?|r[eè]gles?|cr|et|and) ", " ", listed)
        return with_references(listed).replace(": ", ":")

    def _written(self, listed: str, date: str) -> list[str]:
        dotted = _DECIMAL_COMMA.sub(lambda match: self._dotted(match, date), self._plain(listed))
        return re.findall(r"[^\s,;/&]+", dotted)

    def _dotted(self, match: re.Match[str], date: str) -> str:
        """702,19 is a rule as a French spreadsheet writes it, and 702,704 is two sections."""
        rule = f"{match[1]}.{match[2]}"
        if not re.fullmatch(r"\d{3}", match[2]) or self._exists(match[2], date) is False:
            return rule
        if self._exists(rule, date) is False:
            return match[0]
        raise KbError(f"{match[0]} may be one rule or two; write {rule}, or {match[1]}; {match[2]}")

    def _exists(self, number: str, date: str) -> bool | None:
        """None while the rules are not imported."""
        rules = self._base.edition(meant_on(self._base, self._base.rules_set, number, date).edition)
        return number in rules.rules if rules else None

    def _check_zeros(self, cell: str, date: str, remarks: Remarks) -> None:
        longer = [cell + zeros for zeros in ("0", "00") if self._exists(cell + zeros, date)]
        remedy = "format the cell as text and type it again"
        if longer:
            choices = " or ".join([cell, *longer])
            remarks.faults.append(f"the number {cell} may be rule {choices}; {remedy}")
        elif not self._base.official_rules:
            cause = "a rule typed as a number loses its last zero, and 702.10 becomes 702.1"
            remarks.advice.append(f"{cause}; if that happened, {remedy}")

    def _citation(self, run: _Run, date: str, remarks: Remarks) -> Citation:
        base, number = self._base, numbers.bare(run.listed)
        ref = meant_on(base, base.rules_set, number, date) if number else RuleRef.parse(run.listed)
        if ref is None:
            remedy = "write 702.19b, or aube:502.45a for another set"
            raise KbError(f"'{excerpt(run.listed)}' is not a rule number; {remedy}")
        if run.fingerprint and self._keeps_fingerprint(ref, run.fingerprint, bool(number), remarks):
            return Citation(ref, run.label, run.fingerprint)
        citation = completed_citation(base, Citation(ref, "" if run.fingerprint else run.label))
        if number and (text := dating_advice(base, citation, date, "en")):
            remarks.advice.append(text)
        return citation

    def _keeps_fingerprint(
        self, ref: RuleRef, fingerprint: str, is_bare: bool, remarks: Remarks
    ) -> bool:
        """Not when the number before it was typed over. A citation that is stale stays so."""
        cited_as = self._cited_as.get(fingerprint, ())
        if ref in cited_as:
            return True
        edition = self._base.edition(ref.edition)
        rule = edition.rules.get(ref.number) if edition else None
        if rule and rule_fingerprint(rule) == fingerprint:
            return not is_bare
        if cited_as or is_bare or (edition and ref.edition.date and not rule):
            return False
        if edition:
            cause = f"{ref} has another text than its fingerprint says, so it will need review"
            remarks.advice.append(f"{cause}; if you changed the number, delete the fingerprint")
        return True


class CardCells:
    def __init__(self, base: Base) -> None:
        self._base = base
        self._has_data = bool(len(base.cards))
        self._completed: dict[str, CardCitation] = {}

    def read(self, cell: str, remarks: Remarks) -> tuple[CardCitation, ...]:
        cards: list[CardCitation] = []
        for run in _runs(cell, lambda first, second: self._is_french(first, second, remarks)):
            listed = [_Run(name) for name in self._names(run.listed)]
            french, *added = map(str.strip, run.label.split(";"))
            if not listed and run.fingerprint:
                remarks.faults.append(f"no card comes before '{excerpt(french)}'; write its name")
            listed[-1:] = [_Run(last.listed, french, run.fingerprint) for last in listed[-1:]]
            for one in [*listed, *map(_Run, self._names(";".join(added)))]:
                try:
                    cards += self._cards(one)
                except KbError as error:
                    remarks.faults.append(str(error))
        first = {card.name: card for card in reversed(cards)}
        return tuple(first[name] for name in dict.fromkeys(card.name for card in cards))

    @cached_property
    def _cited(self) -> set[CardCitation]:
        return {card for ruling in self._base.rulings.values() for card in ruling.cards}

    @cached_property
    def _cited_as(self) -> dict[str, set[object]]:
        return _owners((card.fingerprint, card.name) for card in self._cited)

    def _is_french(self, first: str, second: str, remarks: Remarks) -> bool:
        """Whether `A | B` is one card under its two names."""
        name, french = first.rpartition(";")[2].strip(), second.partition(";")[0].strip()
        if CardCitation(name, french) in self._cited:
            return True
        # Card data, or else another ruling, gives both names to one card if they are.
        if self._has_data or name_key(french) in self._base.cited_cards:
            return False
        cause = "with no card data, `A | B` is read as a card and its French name"
        remarks.advice.append(f"{cause}; write `A; B` for two cards")
        return True

    def _names(self, listed: str) -> list[str]:
        """A comma parts two names, unless it is inside one: "Urborg, Tomb of Yawgmoth"."""
        names = []
        for group in filter(None, (part.strip(" ,") for part in listed.split(";"))):
            pieces = [piece.strip() for piece in group.split(",") if piece.strip()]
            if not self._has_data or len(pieces) == 1 or name_key(group) in self._base.cited_cards:
                names.append(group)
                continue
            while pieces:
                sizes = (n for n in (4, 3, 2) if self._base.cards.named(", ".join(pieces[:n])))
                size = next(sizes, 1)
                names.append(", ".join(pieces[:size]))
                del pieces[:size]
        return names

    def _cards(self, run: _Run) -> list[CardCitation]:
        """More than one when a name was added after the French one."""
        typed = CardCitation(*run)
        if _CUT_FINGERPRINT.fullmatch(typed.name):
            raise KbError(f"'{typed.name}' is a damaged fingerprint; leave only the card's name")
        if not (typed.french or typed.fingerprint):
            return [self._named(typed.name)]
        if typed in self._cited:
            return [typed if typed.fingerprint else completed_card(self._base, typed)]
        if typed.fingerprint and typed.name not in self._cited_as.get(
            run.fingerprint, [run.listed]
        ):
            # The name was typed over: the rest of the line is of the former card.
            return [self._named(typed.name)]
        if not self._has_data:
            return [completed_card(self._base, typed)]
        card = self._named(typed.name)
        others = [name for name in self._names(typed.french) if self._base.cards.named(name)]
        kept = CardCitation(card.name, card.french or typed.french, typed.fingerprint)
        return [kept if typed.fingerprint else card, *map(self._named, others)]

    def _named(self, name: str) -> CardCitation:
        if name not in self._completed:
            self._completed[name] = completed_card(self._base, CardCitation(name))
        return self._completed[name]
