"""The one decoder: any text file, as people save it, becomes clean Unicode with \\n line ends."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from kb.model.errors import FileError, Place, Problem
from kb.model.limits import MEGABYTE, TEXT_FILE_BYTES

# These two are written in ASCII, so they would claim a plain text that has "~{" or "+A".
_NOT_CONSIDERED = ("hz", "utf-7")
# A word or two is too little to choose among every encoding.
_OF_TERMINALS = ("utf-8", "cp1252")
_DOUBLE_ENCODED = re.compile("â€|Ã[\u00a1-\u00bf‰€]|Â[®©«»]")
# A pattern that starts with a set of characters is searched for much faster.
_LINE_ENDS = re.compile("[\r\x0b\x0c\x85\u2028\u2029](?:(?<=\r)\r?\n)?")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff\x1a]")
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    # The file was UTF-8 read as cp1252 and saved again: "â€™" for "’".
    repaired: bool = False

    @property
    def is_certain(self) -> bool:
        """Unicode shows in the bytes, whereas old encodings are told apart by likelihood."""
        return self.encoding.startswith("utf-") or self.text.isascii()


def read_text(path: Path, encoding: str = "") -> Decoded:
    try:
        with path.open("rb") as file:
            data = file.read(TEXT_FILE_BYTES + 1)
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        raise FileError(Problem(Place(path), cause, "check the path and its rights")) from error
    return decode(data, path, encoding)


def decode(data: bytes, path: Path, encoding: str = "", most_bytes: int = 0) -> Decoded:
    """`encoding` is for a caller that knows it, and `most_bytes` for one with its own limit."""
    most_bytes = most_bytes or TEXT_FILE_BYTES
    if len(data) > most_bytes:
        cause = f"the file is over the limit of {most_bytes // MEGABYTE} MB of text"
        raise FileError(Problem(Place(path), cause, "split it, or check that it is the right file"))
    encoding = encoding or _detected(data)
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        cause = f"the {encoding.upper()} text is damaged or truncated, or in another encoding"
        remedy = "download it again, or save it again as UTF-8"
        raise FileError(Problem(Place(path, line), cause, remedy)) from error
    if text is None or "\0" in text:
        raise FileError(Problem(Place(path), "this is not a text file", "save it as plain text"))
    repaired = _repair(text)
    return Decoded(_tidy(repaired), encoding, repaired != text)


def normalized(text: str) -> str:
    """What this text becomes when saved to a file and read again."""
    return _tidy(_repair(text))


def from_system(text: str) -> str:
    """An argument or a file name, with the bytes that the locale could not read now decoded."""
    if not _UNDECODED.search(text):
        return text
    data = text.encode("utf-8", "surrogateescape")
    return data.decode(_detected(data, _OF_TERMINALS) or "utf-8", "replace")


def _detected(data: bytes, among: tuple[str, ...] | None = None) -> str:
    """Python's name for the encoding; empty when the bytes are not text."""
    # Imported here: a question on a fresh index reads no file of unknown encoding.
    import chardet

    found = chardet.detect(
        data,
        # All of it, since an edition may have one accent in a megabyte.
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=among,
        exclude_encodings=_NOT_CONSIDERED,
    )
    return found["encoding"] or ""


def _repair(text: str) -> str:
    if not _DOUBLE_ENCODED.search(text):
        return text
    import ftfy

    # Whole first, as a line may be too little to judge by; then by line, for a mixed text.
    return "\n".join(map(ftfy.fix_encoding, ftfy.fix_encoding(text).split("\n")))


def _tidy(text: str) -> str:
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text)))
    return unicodedata.normalize("NFC", text)
