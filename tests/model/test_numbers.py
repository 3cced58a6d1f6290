import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.model import numbers

BOOK_ORDER = [
    *("1", "100", "100.1", "7", "702", "702.9", "702.9a", "702.10"),
    *("704.5k", "704.5m", "704.5z", "704.5aa", "704.6"),
]


def test_numbers_sort_in_book_order():
    assert sorted(sorted(BOOK_ORDER, reverse=True), key=numbers.sort_key) == BOOK_ORDER


@pytest.mark.parametrize(
    ("letters", "following"),
    [("", "a"), ("k", "m"), ("l", "m"), ("n", "p"), ("z", "aa"), ("aa", "ab"), ("az", "ba")],
)
def test_letters_skip_l_and_o_and_go_on_after_z(letters, following):
    assert numbers.next_letters(letters) == following


def test_parents_lead_up_to_the_chapter():
    lineage = ["502.46f-bis", "502.46", "502", "5", None]
    assert [numbers.parent(number) for number in lineage[:-1]] == lineage[1:]
    assert numbers.parent("12") is None


def test_each_repeat_of_a_number_has_its_own_id_and_prints_the_same():
    ids = [numbers.repeated("502.46f", uses) for uses in range(6)]
    assert ids[:3] == ["502.46f", "502.46f-bis", "502.46f-ter"]
    assert len(set(filter(numbers.is_number, ids))) == 6
    assert set(map(numbers.printed, ids)) == {"502.46f"}


@pytest.mark.parametrize(
    "text", ["", "702.", "702a", "702.1A", "702.1abc", "702.1\n", "７０２", "²"]
)
def test_near_misses_are_not_numbers(text):
    assert not numbers.is_number(text)
    with pytest.raises(ValueError, match="not a rule number"):
        numbers.parts(text)


@given(st.from_regex(r"[1-9][0-9]{2}(\.[0-9]{1,3}[a-z]{0,2})?(-bis)?", fullmatch=True))
def test_a_parent_sorts_before_its_child(number):
    assert numbers.sort_key(numbers.parent(number)) < numbers.sort_key(number)
