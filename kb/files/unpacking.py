"""Reading a file that may be packed, as a stream. Nothing is ever extracted to disk."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from kb.model import limits
from kb.model.errors import KbError

_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"BZh": bz2.open,
}
_DAMAGE = (EOFError, OSError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)


class _Guarded(io.RawIOBase):
    """Enforces the unpacked size, names damage, and reports how far into the file we are."""

    def __init__(self, path: Path, stream: IO[bytes], on_read: Callable[[], None]) -> None:
        self._path, self._stream, self._on_read = path, stream, on_read
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read(len(buffer))
        except _DAMAGE as error:
            raise _damaged(self._path, error) from error
        self._size += len(data)
        if self._size > limits.UNPACKED_CARD_BYTES:
            limit = limits.UNPACKED_CARD_BYTES // limits.MEGABYTE
            raise KbError(f"{self._path}: unpacks to over {limit} MB; check that it is card data")
        buffer[: len(data)] = data
        self._on_read()
        return len(data)


@contextmanager
def unpacked(
    path: Path, advance: Callable[[int], None] = lambda _: None
) -> Iterator[io.BufferedReader]:
    """The content of a plain, gzip, xz, bzip2 or zip file. `advance` is told of bytes consumed."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise KbError(f"{path}: cannot be read ({error.strerror}); check the path") from error
        magic = file.peek(8)
        stream: IO[bytes] = file
        if magic.startswith(b"PK\x03\x04"):
            stream = stack.enter_context(_only_member(path, file))
        for prefix, opener in _OPENERS.items():
            if magic.startswith(prefix):
                stream = stack.enter_context(opener(file))
        position = 0

        def on_read() -> None:
            nonlocal position
            advance(max(0, file.tell() - position))
            position = file.tell()

        yield io.BufferedReader(_Guarded(path, stream, on_read), 1 << 16)


def _only_member(path: Path, file: IO[bytes]) -> IO[bytes]:
    try:
        archive = zipfile.ZipFile(file)
        members = [
            member
            for member in archive.infolist()
            if not member.is_dir()
            and not member.filename.startswith("__MACOSX")
            and not Path(member.filename).name.startswith(".")
        ]
        if len(members) != 1:
            raise KbError(
                f"{path}: the archive holds {len(members)} files, not one; unpack it and import "
                "them, or save a word-processor document as plain text"
            )
        return archive.open(members[0])
    except (*_DAMAGE, RuntimeError) as error:
        raise _damaged(path, error) from error


def _damaged(path: Path, error: Exception) -> KbError:
    return KbError(f"{path}: the archive is truncated or damaged ({error}); download it again")
