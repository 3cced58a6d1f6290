"""Adding an article's passages to a base as draft rulings, which people then finish."""

import datetime
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from kb.curate.imports.arrivals import import_proposals, warn_before_adding
from kb.curate.imports.options import UNKNOWN_AUTHOR, ImportOptions
from kb.curate.imports.revisions import predecessors
from kb.files.yaml_editing import editing
from kb.importers.posts.article import Article, Passage
from kb.importers.posts.paragraphs import Document
from kb.language.fingerprints import text_fingerprint
from kb.model.errors import KbError, Place, Problem
from kb.model.languages import LANGUAGES
from kb.model.references import OFFICIAL_SET, UNDATED, EditionRef
from kb.model.rulings import Ruling, RulingWording
from kb.store.base import Base
from kb.store.ruling_files import ruling_fields


def article_topic(path: Path, options: ImportOptions) -> EditionRef:
    chosen = options.destination(path)
    if chosen.set == OFFICIAL_SET:
        raise KbError(
            f"{path}: this is an article, not the Comprehensive Rules; name a topic with --set"
        )
    return chosen


def import_article(base: Base, document: Document, options: ImportOptions) -> str:
    chosen = article_topic(document.path, options)
    article = Article(document)
    if not article.passages:
        raise KbError(f"{document.path}: it has headings and no text; check that it is whole")
    topic, lang = chosen.set, document.lang
    stored = base.topics.get(topic)
    path = base.file_of_topic(topic)
    if faults := [p for p in base.problems if p.place.path == path and not p.warning]:
        raise KbError(f"{faults[0]}; fix that first, so that nothing in the topic is lost")
    own_id = re.compile(rf"{re.escape(topic[:60])}-[0-9a-f]{{6}}(-[0-9]+)?")
    # Wherever they are now: a finished draft may have moved to another topic.
    old = {name: ruling for name, ruling in base.rulings.items() if own_id.fullmatch(name)}
    if (
        stored
        and (stored.rulings or stored.moved)
        and not (old or options.replace or options.propose)
    ):
        raise KbError(
            f"{document.path}: the topic '{topic}' holds rulings that did not come from an "
            "article; name another with --set, or add --replace to put the drafts beside them"
        )
    source = f"{article.title} ({document.path.name})" if article.title else document.path.name
    model = Ruling(
        id="",
        topic=topic,
        wordings={},
        source=dict.fromkeys(LANGUAGES, source),
        date=chosen.date.removeprefix(UNDATED) or datetime.date.today().isoformat(),
        authority=options.authority or "community",
        author=UNKNOWN_AUTHOR,
        draft=True,
    )
    new = _drafts(article.passages, model, document)
    unknown = [draft for name, draft in new.items() if name not in old]
    if options.propose:
        _pass_on_notices(base, document)
        return import_proposals(
            base, document.path, unknown, {topic: {lang: article.title or topic}}
        )
    # The id holds a hash of the passage, so an id that is there needs no likeness of text.
    origins = {name: name for name in new if name in old} | predecessors(
        {name: ruling.wording(lang).verdict for name, ruling in old.items() if name not in new},
        {name: ruling.wording(lang).verdict for name, ruling in new.items() if name not in old},
    )
    warn_before_adding(base, [draft for draft in unknown if draft.id not in origins])
    counts: Counter[str] = Counter()
    with editing(path, "rulings", header={"title": {lang: article.title or topic}}) as entries:
        for name, draft in new.items():
            before = old.pop(origins[name]) if name in origins else None
            if before is None:
                entries.append(ruling_fields(draft))
                counts["new"] += 1
            elif before.place.path == path:
                after = _revised(before, draft, document, options)
                entries.replace(before.id, ruling_fields(after))
                counts["edited"] += after != before
        for gone in old.values():
            if gone.place.path == path and _is_untouched(gone):
                entries.remove(gone.id)
                counts["gone"] += 1
            else:
                cause = f"{gone.id} is no longer in the article, but was added to by hand"
                remedy = "it is kept: delete it if it no longer holds"
                base.progress.notice(str(Problem(gone.place, cause, remedy, warning=True)))
    _pass_on_notices(base, document)
    if not counts.total():
        return f"{topic}: already imported, nothing changed"
    if not options.authority and not origins:
        base.progress.notice(f"{document.path}: filed as community; --authority changes that")
    changes = "; " + ", ".join(f"{counts[kind]} {kind}" for kind in ("new", "edited", "gone"))
    where = path.relative_to(base.root).as_posix()
    return f"{topic}: {len(new):,} drafts in {where}{changes if origins else ''}"


def _pass_on_notices(base: Base, document: Document) -> None:
    for notice in sorted(document.notices, key=lambda notice: notice.place):
        base.progress.notice(str(notice))


def _drafts(passages: list[Passage], model: Ruling, document: Document) -> dict[str, Ruling]:
    drafts = {}
    uses: Counter[str] = Counter()
    for passage in passages:
        name = f"{model.topic[:60]}-{text_fingerprint(passage.verdict)[:6]}"
        uses[name] += 1
        name += f"-{uses[name]}" if uses[name] > 1 else ""
        wording = RulingWording(passage.question, passage.verdict, example=passage.example)
        place = Place(document.path, passage.line)
        drafts[name] = replace(model, id=name, wordings={document.lang: wording}, place=place)
    return drafts


def _revised(before: Ruling, draft: Ruling, document: Document, options: ImportOptions) -> Ruling:
    """The stored entry with the article's new text, and everything else that it had."""
    lang, line = document.lang, draft.place.line
    new, old = draft.wording(lang), before.wording(lang)
    is_unchanged = draft.id == before.id or new.verdict == old.verdict
    if before.draft and options.authority:
        before = replace(before, authority=options.authority)
    if not options.replace and not before.draft:
        if not is_unchanged:
            cause = f"the passage differs from {before.id}, which is no longer a draft"
            document.notice(line, cause, "left as it is: --replace overwrites it")
        return before
    if is_unchanged and not options.replace:
        example = new.example or old.example
        return replace(before, wordings={**before.wordings, lang: replace(old, example=example)})
    wording = replace(
        old, question=new.question, verdict=new.verdict, example=new.example or old.example
    )
    if wording == old:
        return before
    if not _is_untouched(before):
        cause = f"the passage of {before.id} has changed"
        document.notice(line, cause, "what was added to the entry is kept: check it")
    wordings = {**before.wordings, lang: wording}
    return replace(before, wordings=wordings, date=draft.date, reviewed=None, draft=True)


def _is_untouched(ruling: Ruling) -> bool:
    """Whether a draft holds only what the importer writes."""
    filled = {name for name, value in ruling_fields(ruling).items() if value}
    written = {"id", next(iter(ruling.wordings)), "source", "date", "authority", "author", "draft"}
    return filled == written and not (ruling.wording().explanation or ruling.wording().phrasings)
