import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.model import numbers
from kb.model.mentions import find_mentions
from kb.model.references import EditionRef
from kb.model.rules import Edition, Rule, RuleWording

NUMBERS = [
    *("104", "104.3", "104.3a", "119", "119.7", "119.8", "119.9", "601", "601.2"),
    *(f"601.2{letter}" for letter in "abcgh"),
    *("704", "704.5", *(f"704.5{letters}" for letters in ("k", "m", "z", "aa"))),
    *("903", *(f"903.{rule}" for rule in range(5, 13)), "903.9a"),
]
REF = EditionRef("cr")
RULES = {number: Rule(REF, number, {"en": RuleWording(text="Nap.")}) for number in NUMBERS}
BOOK = Edition(REF, {}, "official", ("en",), RULES)


@pytest.mark.parametrize(
    ("text", "spans", "linked"),
    [
        ("(See rule 104.3a.)", ["104.3a"], "104.3a"),
        ("rules 601.2a–b apply", ["601.2a–b"], "601.2a 601.2b"),
        ("601.2g-h", ["601.2g-h"], "601.2g 601.2h"),
        ("119.7–8.", ["119.7–8"], "119.7 119.8"),
        ("903.6–903.11", ["903.6–903.11"], "903.6 903.7 903.8 903.9 903.10 903.11"),
        ("704.5k–m, 704.5z–aa", ["704.5k–m", "704.5z–aa"], "704.5k 704.5m 704.5z 704.5aa"),
        ("voir la règle 601, puis 119.9", ["601", "119.9"], "601 119.9"),
        ("119.7-based", ["119.7"], "119.7"),
        ("rule 999.1", ["999.1"], ""),
    ],
)
def test_a_mention_covers_its_number_and_links_every_member(text, spans, linked):
    mentions = list(find_mentions(text))
    assert [text[mention.start : mention.end] for mention in mentions] == spans
    assert [rule.number for m in mentions for rule in BOOK.mentioned(m)] == linked.split()


@pytest.mark.parametrize(
    "text", ["[Capacité]", "[cost]", "601 cards", "$104.30", "1,104.3", "2104.3", "v104.3", "1.5"]
)
def test_brackets_amounts_and_versions_are_plain_text(text):
    assert list(find_mentions(text)) == []


@given(
    st.lists(st.sampled_from([*NUMBERS, "rule ", "see ", "1.2", "-bis", *"–-. a7é("])).map("".join)
)
def test_mentions_are_numbers_in_order_and_never_overlap(text):
    position = 0
    for mention in find_mentions(text):
        assert position <= mention.start < mention.end <= len(text)
        assert text.startswith(mention.first, mention.start)
        assert numbers.is_number(mention.first)
        assert numbers.is_number(mention.last)
        assert bool(BOOK.mentioned(mention)) == (mention.first in RULES)
        position = mention.end
