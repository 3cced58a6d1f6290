from pathlib import Path

import pytest

from kb.files import decoding
from kb.files.decoding import decode
from kb.model.errors import FileError

PATH = Path("post.txt")
TEXT = "Dandân™ est un poisson.\nL’été, il dort à côté de la forêt, près d’une île “bleue”.\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
def test_every_usual_encoding_gives_the_same_text(encoding):
    assert decode(TEXT.encode(encoding), PATH).text == TEXT


def test_big_endian_utf16_with_a_mark_gives_the_same_text():
    assert decode(f"\ufeff{TEXT}".encode("utf-16-be"), PATH).text == TEXT


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "mac_roman"])
def test_old_encodings_are_told_apart_by_their_accents(encoding):
    text = "L'été, ça gèle à côté de la forêt."
    assert decode(text.encode(encoding), PATH).text == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_a_text_with_too_few_accents_to_tell_is_read_in_the_encoding_given(encoding):
    assert decode("Dandân ’™".encode(encoding), PATH, encoding).text == "Dandân ’™"


def test_one_accent_at_the_end_of_a_long_text_is_seen():
    text = "A heron flies.\n" * 30_000 + "Héron"
    assert decode(text.encode(), PATH).text == text


@pytest.mark.parametrize("text", ["", "Pay ~{ab~} now", "Un h+AOk-ron"])
def test_ascii_is_never_taken_for_an_encoding_written_in_it(text):
    assert decode(text.encode(), PATH).text == text


def test_double_encoding_is_repaired_and_said_to_be():
    decoded = decode("Dandân’s fin".encode().decode("cp1252").encode(), PATH)
    assert (decoded.text, decoded.repaired) == ("Dandân’s fin", True)
    assert not decode(TEXT.encode(), PATH).repaired


def test_any_mix_of_line_ends_gives_the_same_lines():
    assert decode(b"a\rb\r\nc\nd\r\r\ne", PATH).text == "a\nb\nc\nd\ne"


def test_decomposed_accents_are_composed():
    assert decode("He\u0301ron".encode(), PATH).text == "Héron"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("été\nété".encode()[:-1], "post.txt:2: the UTF-8 text is damaged or truncated"),
        (TEXT.encode("utf-16")[:-1], "UTF-16 text is damaged or truncated"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 128)), "not a text file"),
    ],
)
def test_damaged_and_binary_files_are_refused(data, cause):
    with pytest.raises(FileError, match=cause):
        decode(data, PATH)


def test_text_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(decoding, "TEXT_FILE_BYTES", 10)
    with pytest.raises(FileError, match="over the limit"):
        decode(b"x" * 11, PATH)


def test_a_lone_sign_is_repaired_with_the_rest_of_a_double_encoded_text():
    clean = "The heron’s pond.\nMost Paper Heron™ cards are blue.\n"
    assert decode(clean.encode().decode("cp1252").encode(), PATH).text == clean
