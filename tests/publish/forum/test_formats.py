import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.publish.forum.formats import FORMATS, length
from kb.publish.forum.paragraphs import FILTERS, parse, without_controls
from tests.publish.forum.reading import FORMAT_NAMES, as_html, spaced, visible

TRAPS = [
    *("702. Keyword Abilities", "1) one", "*/1+* and */1+*", "[Capacité]: x", "    code", "[B]"),
    *("a\n---", "a\n===", "- a", "+1/+1", "# a #", "-# small", "> a", ">!a!<", "||a||", "~~a~~"),
    *("__a__", "`a`", "2^3", "a\\", "<b>a</b>", "&amp;", "[a](b)", "![a](b)", "[/quote]", "[*]"),
    *('[a="', "[ b ]", "[url=x]a[/url]", "a | b", "@everyone", "<#1>", ":)", "Question : ", "r/a"),
    "https://example.org/a_b_c",
]
SHAPES = ("", "bold", "italic", "quote", "bullets", "heading", "link")
hostile = st.lists(
    st.sampled_from([*TRAPS, *" \n*_[]\\!é.\x02\x03"]) | st.text(max_size=3), max_size=8
)


def written(text, format_name, shape=""):
    text = without_controls(text)
    if shape:
        text = FILTERS[shape](text, *(["https://example.org/"] if shape == "link" else []))
    return FORMATS[format_name].write(parse(text))


def shown(text, format_name, shape):
    """Without the address that follows a label that Discord could not show."""
    seen = visible(written(text, format_name, shape), format_name)
    is_apart = (format_name, shape) == ("discord", "link")
    return spaced(seen.replace("(https://example.org/)", "")) if is_apart else seen


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("To Arms!", "[To Arms!](<https://example.org/>)"),
        ("Ox & Heron #2", "[Ox & Heron #2](<https://example.org/>)"),
        ("__ Ox", "\\_\\_ Ox (<https://example.org/>)"),
    ],
)
def test_a_discord_label_has_no_backslash(name, link):
    assert written(name, "discord", "link") == link


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_known_traps_are_shown_as_typed(format_name):
    for text in TRAPS:
        for shape in SHAPES:
            assert shown(text, format_name, shape) == spaced(text)


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
@given(hostile.map("".join), st.sampled_from(SHAPES))
def test_any_text_is_shown_as_typed(format_name, text, shape):
    expected = spaced(without_controls(text).replace("\u200b", ""))
    assert shown(text, format_name, shape) == expected


@pytest.mark.parametrize("format_name", ["discourse", "discord"])
def test_mentions_call_nobody(format_name):
    post = written("@everyone x@here <@123> <@&45> @2015 cr@2015-01-23:100.1", format_name)
    assert re.findall("@(?!\u200b).*", post) == ["@2015-01-23:100.1"]


def test_discord_channels_and_emoji_stay_text():
    assert written("<#12> :ox:", "discord") == "\\<\u200b\\#12\\> :\u200box:"


def test_discord_addresses_get_no_backslash():
    assert written("See https://example.org/a_b.", "discord") == "See <https://example.org/a_b>."


def test_reddit_communities_and_users_are_not_linked():
    assert written("r/ox /u/ox {U/R} power/toughness", "reddit") == (
        "r\\/ox /u\\/ox {U\\/R} power/toughness"
    )


def test_phpbb_smilies_are_broken():
    assert written("(up to 8) :) {T}: Nap", "bbcode") == "(up to 8[i][/i]) :[i][/i]) {T}: Nap"


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_an_address_cannot_end_its_link(format_name):
    post = FORMATS[format_name].write(parse(FILTERS["link"]("ox", 'https://example.org/a) ]"b')))
    assert 'href="https://example.org/a%29%20%5D%22b"' in as_html(post, format_name)
    assert visible(post, format_name) == "ox"


def test_length_counts_utf16_units():
    assert length("é🐂") == 3
