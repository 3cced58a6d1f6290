"""Adding a numbered post to a base as a set, without losing what people added to the last one."""

import datetime
from dataclasses import replace
from pathlib import Path

from kb.curate.imports.clashes import warn_of_clashes
from kb.curate.imports.options import ImportOptions
from kb.curate.imports.revisions import predecessors
from kb.files.decoding import read_text
from kb.files.yaml_tree import yaml_files
from kb.importers.posts.numbered_post import NumberedPost
from kb.importers.posts.paragraphs import Document
from kb.importers.wording import excerpt
from kb.language.fingerprints import text_fingerprint
from kb.model.errors import KbError
from kb.model.languages import LANGUAGES
from kb.model.references import OFFICIAL_SET, UNDATED, EditionRef
from kb.model.rules import POLICY_ROLE, Edition, Rule
from kb.store.base import Base
from kb.store.rule_files import write_edition

KEPT_NOTES = "kept-notes.txt"


def post_edition(path: Path, options: ImportOptions) -> EditionRef:
    chosen = options.destination(path)
    if chosen.set == OFFICIAL_SET:
        raise KbError(
            f"{path}: this is a post, and '{OFFICIAL_SET}' is only for Wizards' whole "
            "Comprehensive Rules; name another set with --set"
        )
    return EditionRef(chosen.set, chosen.date or UNDATED)


def import_post(base: Base, document: Document, options: ImportOptions) -> str:
    path, lang = document.path, document.lang
    ref = post_edition(path, options)
    if base.role(ref.set) == POLICY_ROLE:
        raise KbError(
            f"{path}: this is a post, and '{ref.set}' is only for Wizards' whole document, with "
            "its title; name another set with --set"
        )
    label = str(ref).removesuffix(f"@{UNDATED}")
    post = NumberedPost(document, ref)
    stored = _stored(base, ref, path, options)
    earlier = stored or _version_before(base, ref)
    revised = earlier if earlier and earlier.imported_from else None
    revision = _Revision(document, earlier, post.rules)
    rules = revision.rules
    has_own_source = revised and set(revised.source.values()) != {revised.imported_from}
    edition = Edition(
        ref=ref,
        title={**(revised.title if revised else {}), lang: post.title or ref.set},
        authority=options.authority or (revised.authority if revised else "fan"),
        languages=tuple(x for x in LANGUAGES if all(x in r.wordings for r in rules.values())),
        rules=rules,
        source=revised.source
        if revised and has_own_source
        else dict.fromkeys(LANGUAGES, path.name),
        author=revised.author if revised else "",
        concepts=earlier.concepts if earlier else (),
        preamble="\n\n".join(post.chatter),
        imported_from=path.name,
    )
    for notice in sorted(document.notices, key=lambda notice: notice.place):
        base.progress.notice(str(notice))
    if edition == stored:
        return f"{label}: already imported, nothing changed"
    if not options.authority and not revised:
        base.progress.notice(f"{path}: filed as fan rules, not official; --authority changes that")
    warn_of_clashes(base, edition, path)
    if revision.renumbered:
        base.progress.notice(f"{path}: renumbered: {', '.join(revision.renumbered)}")
    folder = base.folder_for(ref)
    notes = _kept_notes(base, folder, [*revision.left_over, *_comments(folder)], path)
    write_edition(edition, folder, notes)
    if base.reopened().current(ref.set) != ref:
        base.progress.notice(f"{path}: {ref} is not the current version of {ref.set}")
    count = edition.rule_count
    changes = f"; {revision.summary}" if earlier else ""
    return f"{label}: {count:,} rules under {len(rules) - count:,} headings{changes}"


def _stored(base: Base, ref: EditionRef, path: Path, options: ImportOptions) -> Edition | None:
    """The edition that the post would overwrite, provided that it may."""
    if ref not in base.edition_folders:
        return None
    stored = base.edition(ref)
    if options.replace:
        return stored
    folder = base.edition_folders[ref]
    # What cannot be read cannot be carried over.
    if faults := [problem for problem in base.problems if problem.place.path.parent == folder]:
        raise KbError(f"{faults[0]}; fix that first, or add --replace and lose what is faulty")
    if stored and not stored.imported_from:
        raise KbError(
            f"{path}: the set '{ref.set}' is already here and did not come from a post; "
            "name another with --set, or add --replace to overwrite it"
        )
    return stored


def _version_before(base: Base, ref: EditionRef) -> Edition | None:
    before = base.in_effect(ref.set, ref.date)
    return base.edition(before) if before else None


class _Revision:
    """The new rules, with what was added by hand to their earlier versions."""

    def __init__(self, document: Document, earlier: Edition | None, new: dict[str, Rule]) -> None:
        self._document, self._lang = document, document.lang
        old = dict(earlier.rules) if earlier else {}
        origins = predecessors(self._texts(old), self._texts(new))
        # Additions that no rule takes, each as a paragraph.
        self.left_over: list[str] = []
        self._edited = 0
        self.rules = {
            number: self._carried(old.pop(origins[number]), rule) if number in origins else rule
            for number, rule in new.items()
        }
        for gone in old.values():
            self._leave(gone)
        self.renumbered = [f"{origins[n]} → {n}" for n in new if origins.get(n, n) != n]
        moved = len(self.renumbered)
        self.summary = (
            f"{len(new) - len(origins)} new, {self._edited} edited, {moved} renumbered, "
            f"{len(old)} gone"
        )

    def _texts(self, rules: dict[str, Rule]) -> dict[str, str]:
        return {number: rule.wording(self._lang).body for number, rule in rules.items()}

    def _carried(self, old: Rule, new: Rule) -> Rule:
        written = new.wording()
        before = old.wordings.get(self._lang)
        is_same = before and text_fingerprint(before.body) == text_fingerprint(written.body)
        others = {lang: other for lang, other in old.wordings.items() if lang != self._lang}
        notes = before.notes if before else ()
        if not is_same:
            self._edited += 1
            for lang, other in others.items():
                notes += other.notes
                self.left_over.append(
                    "\n".join(
                        [
                            f"{new.number} changed; its former translation ({lang}): {other.body}",
                            *other.examples,
                            *other.phrasings,
                        ]
                    )
                )
            if notes:
                cause = f"{new.number} has changed since its notes were written"
                self._document.notice(new.place.line, cause, "they are kept: check them")
        if before and not written.examples:
            self.left_over += [f"{new.number} had the example: {text}" for text in before.examples]
        written = replace(written, notes=notes, phrasings=before.phrasings if before else ())
        wordings = {self._lang: written, **(others if is_same else {})}
        return replace(new, wordings=wordings, concepts=old.concepts)

    def _leave(self, gone: Rule) -> None:
        added = [
            *(f"note: {note}" for other in gone.wordings.values() for note in other.notes),
            *(f"phrasing: {text}" for other in gone.wordings.values() for text in other.phrasings),
            *(f"{lang}: {w.body}" for lang, w in gone.wordings.items() if lang != self._lang),
            *(f"concept: {concept}" for concept in gone.concepts),
        ]
        if added:
            text = excerpt(gone.wording(self._lang).body)
            self.left_over.append("\n".join([f"{gone.number} is gone (“{text}”)", *added]))


def _comments(folder: Path) -> list[str]:
    """The set's files are written anew, so their comments must go elsewhere."""
    return [
        f"{path.name} had the comment: {line[line.index('#') :]}"
        for path in yaml_files(folder)
        for line in read_text(path).text.split("\n")
        if line.lstrip().startswith("#") or "  # " in line
    ]


def _kept_notes(base: Base, folder: Path, left_over: list[str], post: Path) -> dict[str, str]:
    if not left_over:
        return {}
    path = folder / KEPT_NOTES
    earlier = read_text(path).text if path.exists() else ""
    heading = f"== Importing {post.name} on {datetime.date.today()} =="
    for paragraph in left_over:
        base.progress.notice(f"{post}: warning: {excerpt(paragraph, 240)}; kept in {path}")
    return {KEPT_NOTES: earlier + "\n\n".join([heading, *left_over, ""])}
