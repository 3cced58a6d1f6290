"""Recognising each file's kind, and handing it to its importer."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from kb.files.decoding import decode
from kb.files.unpacking import unpacked
from kb.importers.card_data import import_cards, looks_like_json
from kb.importers.official_rules import import_rulebook
from kb.importers.request import ImportOptions
from kb.importers.rulebook import looks_like_rulebook
from kb.model.errors import KbError
from kb.model.limits import TEXT_FILE_BYTES
from kb.store.base import Base
from kb.store.creating import ignore_imports

Importer = Callable[[Base], str]


def import_files(base: Base, paths: Iterable[Path], options: ImportOptions) -> Iterator[str]:
    """Yields a line on each file. Each goes in whole or not at all."""
    options.edition()
    # Recognise them all first: a wrong file among several then changes nothing.
    importers = [_recognise(base, path, options) for path in paths]
    for importer in importers:
        with base.writing() as fresh:
            yield importer(fresh)


def _recognise(base: Base, path: Path, options: ImportOptions) -> Importer:
    with unpacked(path) as stream:
        if looks_like_json(stream.peek(4096)):
            return partial(_import_cards, path=path)
        decoded = decode(stream.read(TEXT_FILE_BYTES + 1), path)
    text = decoded.text
    if not text.strip():
        raise KbError(f"{path}: the file is empty; download or save it again")
    if re.match(r"\s*<(!doctype|html|head|body|\?xml|!--)", text, re.IGNORECASE):
        raise KbError(
            f"{path}: this is a web page, perhaps an error page; save the plain text file"
        )
    if decoded.repaired:
        base.progress.notice(f"{path}: the text was double-encoded (â€™ for ’), and is repaired")
    if looks_like_rulebook(text):
        return partial(import_rulebook, path=path, text=text, options=options)
    raise KbError(f"{path}: not a kind of file that kb imports; see `kb import --help`")


def _import_cards(base: Base, path: Path) -> str:
    ignore_imports(base.root)
    counts = import_cards(base, path)
    return f"{path.name}: {counts.cards:,} cards and {counts.rulings:,} card rulings"
