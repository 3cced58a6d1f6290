"""The offline copy: every file of a site, compressed into packs that site/js/worker/ reads.

A pack holds files, or pieces of large ones, in the order of their keys. It is small and named
by its digest, so an update downloads little. A crate is a run of packs end to end, so the first
download takes few requests.
"""

import json
import lzma
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from kb.model.languages import LANGUAGES
from kb.model.progress import Progress
from kb.publish.site.cutting import runs
from kb.publish.site.output import Output, digest

FOLDER = "offline"
# Tells the page how large the download is.
SUMMARY = f"{FOLDER}/summary.json"
# A script may hold this line once. What follows is packed apart, with the like of other scripts.
OFTEN_CHANGED = "// What an edit changes.\n"
APART = "~"
# A key is an address with this folder moved to its end: translations are alike and change together.
LANGUAGE_FOLDER = rf"\b({'|'.join(LANGUAGES)})/(.*)"
# The only settings that site/js/worker/unpacking.js reads.
METHOD = {"id": lzma.FILTER_LZMA1, "dict_size": 2**20, "lc": 3, "lp": 0, "pb": 0}
# Roughly, once compressed.
_MOST_PACK_BYTES = 24_000
# Small packs make a small update, and large ones a small copy. An edit leaves these alone.
_STEADY = tuple(f"data/{shelf}/" for shelf in ("cards", "completions", "rules", "words"))
_STEADY_SCALE, _OFTEN_CHANGED_SCALE = 10, 0.25
_MOST_CRATE_BYTES = 1_000_000
_WHOLE_FILE_BYTES = 50_000
_LEAST_PIECE_BYTES, _USUAL_PIECE_BYTES = 4_000, 12_000
_LINE_OR_RECORD_END = re.compile(rb"\n|[]}],(?=[\[{])")
# Postings are a few very long lines, in which this digit is frequent.
_LINE_END_OR_DIGIT = re.compile(rb"[\n%]")


class _Piece(NamedTuple):
    key: str
    address: str
    start: int
    end: int


class _Pack(NamedTuple):
    digest: str
    size: int
    first_key: str


def write_packs(output: Output, progress: Progress) -> str:
    """Of all that has been written so far. Returns the digest of their index."""
    read = lru_cache(maxsize=1)(output.read)
    pieces = sorted(piece for address in output.files for piece in _pieces(address, read(address)))

    def content(piece: _Piece) -> bytes:
        return read(piece.address)[piece.start : piece.end]

    names = [f"{piece.key} {content(piece)[:100]!r}" for piece in pieces]
    costs = zip(pieces, _costs(map(content, pieces)), strict=True)
    cut = list(runs(names, [round(cost / _scale(p.key)) for p, cost in costs], _MOST_PACK_BYTES))
    progress.step("Packing the offline copy", len(cut))
    packs = []
    for run in cut:
        held = pieces[run.start : run.stop]
        header = json.dumps([(piece.key, piece.end - piece.start) for piece in held]).encode()
        data = _compressed(b"".join([header, b"\n", *map(content, held)]))
        packs.append(_Pack(_store(output, data), len(data), held[0].key))
        progress.advance()
    crates = []
    for run in runs([names[r.start] for r in cut], [p.size for p in packs], _MOST_CRATE_BYTES):
        inside = packs[run.start : run.stop]
        data = b"".join(output.read(_address(pack.digest)) for pack in inside)
        crates.append((_store(output, data), inside))
    index = _compressed(json.dumps(crates).encode())
    output.write(SUMMARY, json.dumps({"bytes": len(index) + sum(pack.size for pack in packs)}))
    return _store(output, index)


def _pieces(address: str, data: bytes) -> Iterator[_Piece]:
    mark = data.find(f"\n{OFTEN_CHANGED}".encode()) if address.endswith(".js") else -1
    own = re.sub(LANGUAGE_FOLDER, r"\2 \1", address, flags=re.ASCII)
    parts = [(own, 0, len(data) if mark < 0 else mark, _LINE_OR_RECORD_END)]
    if mark >= 0:
        parts.append((APART + own, mark, len(data), _LINE_END_OR_DIGIT))
    for key, start, end, places in parts:
        for cut in _cuts(data, start, end, places):
            yield _Piece(key, address, start, cut)
            start = cut
        yield _Piece(key, address, start, end)


def _scale(key: str) -> float:
    if key.startswith(APART):
        return _OFTEN_CHANGED_SCALE
    return _STEADY_SCALE if key.startswith(_STEADY) else 1


def _cuts(data: bytes, start: int, end: int, places: re.Pattern[bytes]) -> Iterator[int]:
    """Where the text itself says, so that an edit changes one piece of a large file."""
    if end - start <= _WHOLE_FILE_BYTES:
        return
    line_start = start
    for match in places.finditer(data, start, end):
        line, line_start = data[line_start : match.end()], match.end()
        if zlib.crc32(line) % _USUAL_PIECE_BYTES < len(line) and (
            line_start - start >= _LEAST_PIECE_BYTES
        ):
            start = line_start
            yield start


def _costs(contents: Iterable[bytes]) -> Iterator[int]:
    """What each adds to those before it, at the fastest compression."""
    compressor = zlib.compressobj(1)
    for data in contents:
        yield len(compressor.compress(data)) + len(compressor.flush(zlib.Z_SYNC_FLUSH))


def _compressed(data: bytes) -> bytes:
    return len(data).to_bytes(4) + lzma.compress(data, lzma.FORMAT_RAW, filters=[METHOD])


def _store(output: Output, data: bytes) -> str:
    name = digest(data)
    # A crate of one pack is that pack.
    if _address(name) not in output.files:
        output.write(_address(name), data)
    return name


def _address(name: str) -> str:
    # Not .gz, which some hosts would declare as an encoding for the browser to undo.
    return f"{FOLDER}/{name}.bin"
