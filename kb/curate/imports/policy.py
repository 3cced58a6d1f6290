"""Adding a policy document to a base, as a dated edition."""

from pathlib import Path

from kb.curate.imports.options import ImportOptions
from kb.curate.imports.rulebooks import is_already_stored
from kb.importers.policy.document import PolicyDocument, policy_date
from kb.model.errors import KbError
from kb.model.languages import LANGUAGES
from kb.model.numbering import SECTIONS
from kb.model.policy import POLICY_TITLES
from kb.model.references import EditionRef
from kb.model.rules import POLICY_ROLE, Edition
from kb.store.base import Base
from kb.store.creating import ignore_imports
from kb.store.rule_files import write_edition


def read_policy(
    base: Base, path: Path, text: str, kind: str, options: ImportOptions, *, is_pdf: bool
) -> Edition:
    chosen = options.edition() or EditionRef(kind)
    if chosen.set != kind or options.authority not in ("", "official"):
        raise KbError(
            f"{path}: this is Wizards' {POLICY_TITLES[kind]['en']}, which goes to the official "
            f"set '{kind}'; import it without --set and --authority"
        )
    ref = EditionRef(kind, policy_date(text) or chosen.date)
    document = PolicyDocument(text, path, ref, kind, is_whole_file=is_pdf)
    if not ref.date:
        raise KbError(f"{path}: no effective date found; give it with --set {kind}@YYYY-MM-DD")
    for notice in document.notices:
        base.progress.notice(notice)
    if chosen.date not in ("", ref.date):
        base.progress.notice(f"{path}: filed under {ref.date}, the date that its text gives")
    return Edition(
        ref=ref,
        title=POLICY_TITLES[kind],
        authority="official",
        languages=("en",),
        rules=document.rules,
        source=dict.fromkeys(LANGUAGES, "Wizards of the Coast"),
        preamble=document.preamble,
        role=POLICY_ROLE,
        numbering=SECTIONS,
    )


def import_policy(base: Base, path: Path, edition: Edition, options: ImportOptions) -> str:
    ref = edition.ref
    if any(
        (other := base.edition(known)) and other.role != POLICY_ROLE
        for known in base.editions_of(ref.set)
    ):
        raise KbError(
            f"{path}: this base has a set of its own named '{ref.set}'; rename rules/{ref.set}"
        )
    ignore_imports(base.root, f"/rules/{ref.set}/")
    if is_already_stored(base, path, edition, options):
        return f"{ref}: already imported, nothing changed"
    write_edition(edition, base.folder_for(ref))
    sections = [rule for rule in edition.rules.values() if not rule.part]
    penalties = sum(bool(rule.penalty) for rule in sections)
    return f"{ref}: {len(sections)} sections" + (f", {penalties} with a penalty" * bool(penalties))
