"""Recognising each file's kind, and handing it to its importer."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from kb.curate.imports.articles import article_topic, import_article
from kb.curate.imports.cards import import_cards
from kb.curate.imports.options import ImportOptions
from kb.curate.imports.policy import import_policy, read_policy
from kb.curate.imports.post_sets import import_post, post_edition
from kb.curate.imports.rulebooks import import_rulebook
from kb.curate.sheets.importing import import_sheets
from kb.files.decoding import Decoded, decode
from kb.files.unpacking import unpacked
from kb.importers.cards.card_file import looks_like_json
from kb.importers.policy.document import is_dated_or_signed, is_pdf, policy_set
from kb.importers.posts.article import looks_like_article
from kb.importers.posts.numbered_post import looks_like_numbered_post
from kb.importers.posts.paragraphs import Document
from kb.importers.rules.encodings import published_encoding
from kb.importers.rules.rulebook import looks_like_rulebook
from kb.importers.sheets.sheet_file import Sheet, csv_sheet, workbook_sheets
from kb.importers.sheets.workbook import is_workbook
from kb.model.errors import KbError
from kb.model.limits import (
    MEGABYTE,
    PDF_BYTES,
    POST_CHARACTERS,
    TEXT_FILE_BYTES,
    UNPACKED_SHEET_BYTES,
)
from kb.model.rules import Edition
from kb.store.base import Base

_OTHER_FORMATS = {
    b"{\\rtf": "an RTF document; save it as plain text",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file; save it as .xlsx, .csv or plain text",
}


class _Importer(NamedTuple):
    run: Callable[[Base], str]
    # What it fills alone: a second file sent there would pass for a revision of the first.
    destination: str = ""
    brings_rulings: bool = False


def import_files(base: Base, paths: Iterable[Path], options: ImportOptions) -> Iterator[str]:
    """Yields a line on each file. Each goes in whole or not at all."""
    options.edition()
    # Recognise them all first: a wrong file among several then changes nothing.
    importers = []
    for path in paths:
        importers.append(_recognise(base, path, options))
        if options.propose and not importers[-1].brings_rulings:
            raise KbError(
                f"{path}: only rulings can be proposed, from a spreadsheet or an article;"
                " import this without --propose"
            )
    destinations = [importer.destination for importer in importers]
    if shared := next((name for name in destinations if name and destinations.count(name) > 1), ""):
        raise KbError(f"several files would go to {shared}; import each with its own --set")
    for importer in importers:
        with base.writing() as fresh:
            yield importer.run(fresh)


def _recognise(base: Base, path: Path, options: ImportOptions) -> _Importer:
    encoding = options.codec()
    if is_workbook(path):
        return _spreadsheet(base, path, workbook_sheets(path), options)
    with unpacked(path) as stream:
        head = stream.peek(4096)
        if looks_like_json(head, encoding):
            return _Importer(partial(import_cards, path=path, encoding=encoding))
        if is_pdf(head):
            return _pdf(base, stream.read(PDF_BYTES + 1), path, options)
        for signature, kind in _OTHER_FORMATS.items():
            if head.startswith(signature):
                raise KbError(f"{path}: this is {kind}")
        decoded = _decoded(base, stream, path, encoding)
    text = decoded.text
    if not text.strip():
        raise KbError(f"{path}: the file is empty; download or save it again")
    if re.match(r"\s*<(!doctype|html|head|body|\?xml|!--)", text, re.IGNORECASE):
        raise KbError(
            f"{path}: this is a web page, perhaps an error page; save the plain text file"
        )
    if decoded.repaired:
        base.progress.notice(f"{path}: the text was double-encoded (â€™ for ’), and is repaired")
    if is_dated_or_signed(text) and (kind := policy_set(text, path)):
        return _policy(path, read_policy(base, path, text, kind, options, is_pdf=False), options)
    if (sheet := csv_sheet(text, path)) or _is_named_as_sheet(path):
        return _spreadsheet(base, path, {"": sheet}, options)
    if looks_like_rulebook(text):
        return _Importer(partial(import_rulebook, path=path, text=text, options=options))
    return _post(text, path, options)


def _pdf(base: Base, data: bytes, path: Path, options: ImportOptions) -> _Importer:
    # Imported here, since pypdf is slow to load.
    from kb.importers.policy.pdf_text import Pdf

    pdf = Pdf(data, path)
    if kind := policy_set(pdf.opening, path):
        edition = read_policy(base, path, pdf.text(base.progress), kind, options, is_pdf=True)
        return _policy(path, edition, options)
    raise KbError(
        f"{path}: this PDF is not Wizards' Infraction Procedure Guide, Tournament Rules or Judging "
        "at Regular REL, in English; for anything else, import the .txt version"
    )


def _policy(path: Path, edition: Edition, options: ImportOptions) -> _Importer:
    return _Importer(partial(import_policy, path=path, edition=edition, options=options))


def _decoded(base: Base, stream: IO[bytes], path: Path, encoding: str) -> Decoded:
    most_bytes = UNPACKED_SHEET_BYTES if _is_named_as_sheet(path) else TEXT_FILE_BYTES
    data = stream.read(most_bytes + 1)
    decoded = decode(data, path, encoding, most_bytes)
    if encoding or decoded.is_certain:
        return decoded
    if published := published_encoding(decoded):
        decoded = decode(data, path, published)
    base.progress.notice(
        f"{path}: read as {decoded.encoding}; if accents come out wrong, import it with --encoding"
    )
    return decoded


def _is_named_as_sheet(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")


def _spreadsheet(
    base: Base, path: Path, sheets: dict[str, Sheet | None], options: ImportOptions
) -> _Importer:
    found = [sheet for sheet in sheets.values() if sheet]
    if not found:
        raise KbError(
            f"{path}: no row names the columns; add a header with at least Question and Answer "
            "(or Réponse)"
        )
    for name in (name for name, sheet in sheets.items() if sheet is None):
        base.progress.notice(f"{path}: the sheet '{name}' has no header of rulings, and is skipped")
    return _Importer(
        partial(import_sheets, path=path, sheets=found, options=options), brings_rulings=True
    )


def _post(text: str, path: Path, options: ImportOptions) -> _Importer:
    if len(text) > POST_CHARACTERS:
        raise KbError(
            f"{path}: not a rulebook, and over the limit of {POST_CHARACTERS // MEGABYTE} MB "
            "for a post; check that it is the right file"
        )
    document = Document(text, path)
    if looks_like_numbered_post(document):
        run = partial(import_post, document=document, options=options)
        return _Importer(run, f"the set '{post_edition(path, options).set}'")
    if looks_like_article(document):
        run = partial(import_article, document=document, options=options)
        return _Importer(
            run, f"the topic '{article_topic(path, options).set}'", brings_rulings=True
        )
    raise KbError(
        f"{path}: this is not a rulebook, card data, a numbered post, an article on the game or "
        "a spreadsheet of rulings; check that it is the right file"
    )
