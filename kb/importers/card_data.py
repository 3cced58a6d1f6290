"""Card files of any known shape, streamed into the card store."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, cast

import ijson

from kb.files.decoding import unicode_encoding
from kb.files.unpacking import unpacked
from kb.importers import mtgjson, scryfall
from kb.importers.card_records import Record
from kb.model.errors import KbError
from kb.store.base import Base
from kb.store.card_store import writing_cards
from kb.store.creating import ignore_imports

_HEAD_BYTES = 1 << 16


def looks_like_json(head: bytes) -> bool:
    return re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', _decoded(head)) is not None


def import_cards(base: Base, path: Path) -> str:
    base.progress.step(f"Reading {path.name}", path.stat().st_size)
    names: set[str] = set()
    rulings: set[int] = set()
    with writing_cards(base.cards.path) as writer, unpacked(path, base.progress.advance) as stream:
        for record in _records(stream, stream.peek(_HEAD_BYTES), path):
            oracle_id = record.oracle_id
            if record.card:
                oracle_id = writer.put_card(record.card)
                names.add(record.card.name)
            writer.put_rulings(oracle_id, record.rulings)
            rulings.update(hash((oracle_id, ruling.text)) for ruling in record.rulings)
        if not names and not rulings:
            raise KbError(
                f"{path}: this JSON holds no card or ruling; import MTGJSON's AtomicCards, "
                "one of its set files, or a Scryfall bulk file"
            )
        ignore_imports(base.root)
    return f"{path.name}: {len(names):,} cards and {len(rulings):,} card rulings"


def _records(stream: IO[bytes], head: bytes, path: Path) -> Iterator[Record]:
    encoding = unicode_encoding(head)
    if encoding != "utf-8":
        recoder = codecs.EncodedFile(cast(Any, stream), "utf-8", encoding)
        # Only `read`: ijson prefers `readinto`, which the recoder passes to the raw stream.
        stream = cast(IO[bytes], SimpleNamespace(read=recoder.read))
    elif head.startswith(codecs.BOM_UTF8):
        stream.read(len(codecs.BOM_UTF8))
    text = _decoded(head)
    try:
        if re.search(r'"object"\s*:', text):
            prefix = "item" if text.lstrip().startswith("[") else ""
            yield from scryfall.records(ijson.items(stream, prefix, multiple_values=True), path)
        else:
            yield from mtgjson.records(ijson.kvitems(stream, "data"))
    except (ijson.JSONError, UnicodeError) as error:
        cause = re.split(r"\n|\\n", str(error).removeprefix("b'"))[0][:80]
        raise KbError(
            f"{path}: the JSON is truncated or damaged ({cause}); download it again"
        ) from error
    except (AttributeError, KeyError, TypeError) as error:
        raise KbError(
            f"{path}: a record is not shaped as MTGJSON or Scryfall write them ({error}); "
            "import a file as they publish it"
        ) from error


def _decoded(head: bytes) -> str:
    return head.decode(unicode_encoding(head), "ignore").lstrip("\ufeff")
