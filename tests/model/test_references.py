from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.model.numbers import NUMBER_PATTERN, is_number
from kb.model.references import UNDATED, EditionRef, RuleRef, is_name

editions = st.builds(
    EditionRef,
    st.from_regex(r"[a-z0-9]{1,5}([-_][a-z0-9]{1,5}){0,2}", fullmatch=True),
    st.sampled_from(["", UNDATED]) | st.dates().map(str),
)
PIECES = ["cr", "Aube", "@", "2015-01-23", ":", "701", ".40a", "-bis", *"./\\ \n\0é"]
typed = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text()


@given(editions, st.from_regex(NUMBER_PATTERN, fullmatch=True))
def test_a_reference_reads_back_however_it_is_spaced_or_capitalised(edition, number):
    assert EditionRef.parse(f" {edition} ".upper()) == edition
    for text in (str(RuleRef(edition, number)), f" {edition}: {number}.\n".upper()):
        assert RuleRef.parse(text) == RuleRef(edition, number)


@given(typed, typed)
def test_any_text_is_a_sound_reference_or_none(start, end):
    for text in (start, f"cr:{end}", f"{start}:701.40a"):
        if ref := RuleRef.parse(text):
            assert is_number(ref.number)
            assert RuleRef.parse(str(ref)) == ref


@given(typed)
def test_a_name_is_one_visible_file_name_on_any_system(text):
    if is_name(text):
        assert PurePosixPath(text).parts == PureWindowsPath(text).parts == (text,)
        assert text.isprintable()
        assert "." not in text


@pytest.mark.parametrize("text", ["701.40a", "cr:", "cr@2015:701", "../cr:701", "cr:701.40a b"])
def test_a_number_alone_or_a_malformed_reference_names_nothing(text):
    assert RuleRef.parse(text) is None
