import pytest

from kb.curate.sync.links import checksum_in, checksum_url, file_name, rules_link

SITE = "https://rules.example"


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ('<a href="/d/MagicCompRules 20260417.txt">', "/d/MagicCompRules 20260417.txt"),
        ("<a href='MagicCompRules%2020260417.TXT'>", "/en/MagicCompRules%2020260417.TXT"),
        ("<a href=/d/MagicCompRules.txt>MagicCompRules.txt</a>", "/d/MagicCompRules.txt"),
        ('<a href="/MagicCompRules.txt?a=1&amp;b=2">', "/MagicCompRules.txt?a=1&b=2"),
        (r'"<a href=\"\u002Fd\u002FMagicCompRules.txt\">"', "/d/MagicCompRules.txt"),
        (
            '"/MagicCompRules 20251114.txt" "/MagicCompRules%2020260116.txt" '
            '"/MagicCompRules 20270101.pdf" "/MagicCompRules 20240101.txt"',
            "/MagicCompRules%2020260116.txt",
        ),
    ],
)
def test_the_newest_text_link_is_found_however_the_page_writes_it(page, link):
    assert rules_link(page, f"{SITE}/en/rules") == SITE + link


def test_a_downloaded_file_keeps_a_plain_name():
    assert file_name(f"{SITE}/a/..%2F..%2Fcards.json?v=2") == "_.._cards.json"
    assert file_name(f"{SITE}/..") == "download"


def test_a_checksum_sits_beside_its_file_and_may_name_it():
    assert checksum_url(f"{SITE}/cards.xz?v=2") == f"{SITE}/cards.xz.sha256?v=2"
    assert checksum_in(f"{'AB' * 32}  cards.xz\n") == "ab" * 32
    assert checksum_in("a" * 65) == ""
