"""The one decoder: any text file, as people save it, becomes clean Unicode with \\n line ends."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from kb.model.errors import FileError, Place, Problem
from kb.model.limits import MEGABYTE, TEXT_FILE_BYTES

# Wizards has published in all three, and each decodes the others without error. General
# detectors fail on a megabyte of English with one accent, so we weigh the few odd characters.
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp437")
_EXPECTED = frozenset("àâäáæçéèêëíîïñóôöœùúûüÀÂÆÇÉÈÊÎÔŒ’‘“”«»–—…™®©°•€\N{NO-BREAK SPACE}")
_DOUBLE_ENCODED = re.compile("â€|Ã[\u00a1-\u00bf‰€]|Â[®©«»]")
_LINE_ENDS = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff\x1a]")
_UNDECODED = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    # The file was UTF-8 read as cp1252 and saved again: "â€™" for "’".
    repaired: bool = False


def read_text(path: Path) -> Decoded:
    try:
        with path.open("rb") as file:
            data = file.read(TEXT_FILE_BYTES + 1)
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        raise FileError(Problem(Place(path), cause, "check the path and its rights")) from error
    return decode(data, path)


def decode(data: bytes, path: Path) -> Decoded:
    if len(data) > TEXT_FILE_BYTES:
        cause = f"the file is over the limit of {TEXT_FILE_BYTES // MEGABYTE} MB of text"
        raise FileError(Problem(Place(path), cause, "split it, or check that it is the right file"))
    encoding = unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _is_damaged_utf8(data):
            line = data[: error.start].count(b"\n") + 1
            cause = f"the {encoding.upper()} text is damaged or truncated"
            remedy = "download it again, or save it again as UTF-8"
            raise FileError(Problem(Place(path, line), cause, remedy)) from error
        encoding = max(_LEGACY_ENCODINGS, key=lambda name: _plausibility(data, name))
        text = data.decode(encoding, "replace")
    if "\0" in text:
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
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(_LEGACY_ENCODINGS[0], "replace")


def unicode_encoding(head: bytes) -> str:
    """Which Unicode encoding these first bytes would be in."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    sample = head[:200]
    for name, high_bytes in (("utf-16-be", sample[::2]), ("utf-16-le", sample[1::2])):
        if high_bytes.count(0) > len(sample) / 3:
            return name
    return "utf-8"


def _is_damaged_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    return len(re.findall(r"[^\x00-\x7f]", text)) - bad > bad


def _plausibility(data: bytes, encoding: str) -> int:
    score = 0
    for match in re.finditer("[^\x00-\x7f]", text := data.decode(encoding, "replace")):
        capital_inside_word = match[0].isupper() and text[: match.start()][-1:].islower()
        score += 1 if match[0] in _EXPECTED and not capital_inside_word else -2
        if abs(score) > 2000:
            break
    return score


def _repair(text: str) -> str:
    if not _DOUBLE_ENCODED.search(text):
        return text
    import ftfy

    return "\n".join(ftfy.fix_encoding(line) for line in text.split("\n"))


def _tidy(text: str) -> str:
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text)))
    return unicodedata.normalize("NFC", text)
