"""Card files of any known shape, read as a stream."""

import codecs
import datetime
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, cast

import ijson

from kb.importers.cards import mtgjson, scryfall
from kb.importers.cards.records import Record, date_field
from kb.model.errors import KbError

_HEAD_BYTES = 1 << 16


def looks_like_json(head: bytes, encoding: str = "") -> bool:
    return re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', _decoded(head, encoding)) is not None


def card_records(file: io.BufferedReader, path: Path, encoding: str = "") -> Iterator[Record]:
    head = file.peek(_HEAD_BYTES)
    stream: IO[bytes] = file
    # A stream is never seen whole, and JSON's first bytes say which Unicode it is in.
    encoding = encoding or json.detect_encoding(head)
    if encoding not in ("utf-8", "utf-8-sig"):
        recoder = codecs.EncodedFile(cast(Any, stream), "utf-8", encoding)
        # Only `read`: ijson prefers `readinto`, which the recoder passes to the raw stream.
        stream = cast(IO[bytes], SimpleNamespace(read=recoder.read))
    elif head.startswith(codecs.BOM_UTF8):
        stream.read(len(codecs.BOM_UTF8))
    text = _decoded(head, encoding)
    try:
        if re.search(r'"object"\s*:', text):
            prefix = "item" if text.lstrip().startswith("[") else ""
            yield from scryfall.records(
                ijson.items(stream, prefix, multiple_values=True), path, _date(text, path)
            )
        else:
            yield from mtgjson.records(ijson.kvitems(stream, "data"), _date(text, path))
    except (ijson.JSONError, UnicodeError) as error:
        cause = re.split(r"\n|\\n", str(error).removeprefix("b'"))[0][:80]
        raise KbError(
            f"{path}: the JSON is truncated or damaged ({cause}); download it again"
        ) from error
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise KbError(
            f"{path}: a record is not shaped as MTGJSON or Scryfall write them ({error}); "
            "import a file as they publish it"
        ) from error


def _date(head: str, path: Path) -> str:
    """MTGJSON's own; Scryfall's, which is in its files' names; else the day the file was saved."""
    meta = re.search(r'"meta"\s*:\s*\{[^{}]*"date"\s*:\s*"(?P<date>[^"]+)"', head)
    if meta:
        return date_field(meta.groupdict(), "date")
    if match := re.search(r"(20\d\d)-?([01]\d)-?([0-3]\d)", path.name):
        return "-".join(match.groups())
    return datetime.date.fromtimestamp(path.stat().st_mtime).isoformat()


def _decoded(head: bytes, encoding: str) -> str:
    return head.decode(encoding or json.detect_encoding(head), "ignore").lstrip("\ufeff")
