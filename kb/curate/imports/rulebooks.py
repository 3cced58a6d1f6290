"""Adding a rulebook to a base, as a dated edition."""

from pathlib import Path

from kb.curate.imports.clashes import warn_of_clashes
from kb.curate.imports.options import ImportOptions
from kb.importers.rules.rulebook import Rulebook, effective_date
from kb.importers.wording import excerpt
from kb.language.grammar import detect_language
from kb.model.errors import KbError
from kb.model.references import OFFICIAL_SET, UNDATED, EditionRef
from kb.model.rules import POLICY_ROLE, Edition
from kb.store.base import Base
from kb.store.creating import ignore_imports
from kb.store.rule_files import write_edition


def import_rulebook(base: Base, path: Path, text: str, options: ImportOptions) -> str:
    lang = detect_language(text[:20_000])
    chosen = options.edition() or EditionRef(OFFICIAL_SET if lang == "en" else f"cr-{lang}")
    is_official = chosen.set == OFFICIAL_SET
    if is_official and (lang != "en" or options.authority not in ("", "official")):
        raise KbError(
            f"{path}: '{OFFICIAL_SET}' is for Wizards' English rules; name another set with --set"
        )
    if base.role(chosen.set) == POLICY_ROLE:
        raise KbError(
            f"{path}: '{chosen.set}' is for tournament policy; name another set with --set"
        )
    ref = EditionRef(chosen.set, effective_date(text) or chosen.date or UNDATED)
    book = Rulebook(text, path, ref, lang)
    if is_official and ref.date == UNDATED:
        raise KbError(f"{path}: no effective date found; give it with --set cr@YYYY-MM-DD")
    edition = Edition(
        ref=ref,
        title={"en": "Comprehensive Rules", "fr": "Règles complètes"}
        if is_official
        else {lang: excerpt(text.strip().partition("\n")[0], 100)},
        authority="official" if is_official else options.authority or "community",
        languages=(lang,),
        rules=book.rules,
        glossary=book.glossary,
        source=dict.fromkeys(("en", "fr"), "Wizards of the Coast" if is_official else path.name),
    )
    label = str(ref).removesuffix(f"@{UNDATED}")
    if is_already_stored(base, path, edition, options):
        return f"{label}: already imported, nothing changed"
    for notice in book.notices:
        base.progress.notice(str(notice))
    if chosen.date not in ("", ref.date):
        base.progress.notice(f"{path}: filed under {ref.date}, the date that its text gives")
    # A translation of the official rules is meant to have their numbers.
    if edition.authority == "fan":
        warn_of_clashes(base, edition, path)
    ignore_imports(base.root, f"/rules/{ref.set}/")
    write_edition(edition, base.folder_for(ref))
    return f"{label}: {edition.rule_count:,} rules and {len(edition.glossary):,} glossary terms"


def is_already_stored(base: Base, path: Path, edition: Edition, options: ImportOptions) -> bool:
    """Refuses to overwrite another text of the same date, unless asked to."""
    if edition.ref not in base.edition_folders:
        return False
    stored = base.edition(edition.ref)
    if stored and (stored.rules, stored.glossary, stored.authority) == (
        edition.rules,
        edition.glossary,
        edition.authority,
    ):
        return True
    if not options.replace:
        label = str(edition.ref).removesuffix(f"@{UNDATED}")
        raise KbError(f"{path}: {label} is already here with another text; add --replace")
    return False
