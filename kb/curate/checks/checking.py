"""Everything that is wrong with a base, in one run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from kb.catalog.catalog import Catalog
from kb.curate.checks.encodings import encoding_notices
from kb.curate.checks.lexicon import lexicon_problems
from kb.curate.checks.mentions import ruling_mention_problems, set_mention_problems
from kb.curate.checks.places import field_place
from kb.curate.checks.questions import question_problems, read_expectations
from kb.curate.checks.rulings import (
    card_problems,
    citation_counts,
    citation_problems,
    link_problems,
    penalty_problems,
)
from kb.curate.proposing import waiting_proposals
from kb.curate.saving import written_ids
from kb.curate.updating import Update
from kb.files.suggestions import suggestion
from kb.language.vocabulary import alternatives
from kb.model.errors import FileError, KbError, Place, Problem
from kb.model.rules import Edition
from kb.publish.pins.pin_file import read_pins
from kb.store.base import Base
from kb.store.rule_files import set_file
from kb.store.starter import read_record


@dataclass(frozen=True)
class Report:
    problems: list[Problem]
    rulings: int
    needs_review: int
    unreviewed: int
    citations: dict[str, int]
    questions: int
    # Starter entries that `kb update` would add or correct.
    updates: int
    proposals: int = 0

    @property
    def errors(self) -> int:
        return sum(not problem.warning for problem in self.problems)


def check_base(base: Base) -> Report:
    catalog = Catalog(base)
    editions = _every_edition(base)
    ids = written_ids(base)
    standing = [ruling for ruling in base.rulings.values() if not ruling.superseded_by]
    proposals = waiting_proposals(base)
    has_cards = bool(len(base.cards))
    problems = list(_concept_problems(catalog, editions))
    problems += lexicon_problems(catalog.lexicon, base.root)
    for edition in editions:
        if edition.authority != "official":
            problems += set_mention_problems(base, edition)
    for ruling in base.rulings.values():
        problems += link_problems(catalog, ruling, ids)
    for ruling in standing:
        problems += citation_problems(catalog, ruling)
        problems += penalty_problems(catalog, ruling)
        problems += ruling_mention_problems(base, ruling)
        problems += card_problems(catalog, ruling) if has_cards else ()
    updates = _available_updates(base)
    if expectations := read_expectations(base):
        record = read_record(base.root) if updates else None
        problems += question_problems(base, expectations, ids, record.digests if record else ())
    for read in (partial(read_pins, base, problems), partial(read_record, base.root)):
        try:
            read()
        except FileError as error:
            problems.append(error.problem)
    for notice in encoding_notices(base.root):
        base.progress.notice(notice)
    return Report(
        problems=sorted({*base.problems, *problems}),
        rulings=len(base.rulings),
        needs_review=sum(map(catalog.needs_review, standing)),
        unreviewed=sum(not ruling.reviewed for ruling in standing),
        citations=citation_counts(catalog),
        questions=len(expectations),
        updates=updates,
        proposals=len(proposals),
    )


def _every_edition(base: Base) -> list[Edition]:
    if is_long := len(base.edition_folders) > 3:
        base.progress.step("Reading the editions", len(base.edition_folders))
    editions = []
    for ref in base.edition_folders:
        editions.append(base.edition(ref))
        if is_long:
            base.progress.advance()
    return [edition for edition in editions if edition]


def _concept_problems(catalog: Catalog, editions: Iterable[Edition]) -> Iterator[Problem]:
    base, lexicon = catalog.base, catalog.lexicon
    uses: list[tuple[Place, str, Iterable[str]]] = [
        *((ruling.place, "concepts", ruling.concepts) for ruling in base.rulings.values()),
        *((settlement.place, "when", settlement.when) for settlement in lexicon.settles),
    ]
    for concept in lexicon.concepts.values():
        uses.append((concept.place, "implies", concept.implies))
        uses.append((concept.place, "excludes", concept.excludes))
    for edition in editions:
        uses += [(rule.place, "concepts", rule.concepts) for rule in edition.rules.values()]
        if header := set_file(base.edition_folders[edition.ref]):
            uses.append((Place(header), "concepts", edition.concepts))
    for place, field, requirements in uses:
        for name in (name for required in requirements for name in alternatives(required)):
            if name not in lexicon.concepts:
                remedy = suggestion(name, lexicon.concepts, "define it in lexicon/, or remove it")
                yield Problem(field_place(place, field), f"unknown concept '{name}'", remedy)


def _available_updates(base: Base) -> int:
    try:
        return len(Update(base).pending) if read_record(base.root) else 0
    except KbError:
        # A file that cannot be read is already reported, and a newer base needs no update.
        return 0
