"""`kb sync` of the three policy documents, from a server on the loopback interface."""

import pytest

from kb.api import KnowledgeBase
from kb.curate.sync.links import policy_links
from tests.miniature_policy import ipg, jar, mtr, pdf
from tests.publisher import PAGE, publishing

POLICY_PAGE = "/en/rules-documents"
IPG, MTR, JAR = FILES = (
    "/WPN/MTG_IPG_2020Mar04_EN.pdf",
    "/WPN/MTG_MTR_2020_Mar%205.pdf",
    "/WPN/MTG_JAR_2020Mar06_EN.pdf",
)
ALL = ["ipg@2020-03-04", "jar@2020-03-06", "mtr@2020-03-05"]
LINKS = f'<a href="{MTR}">MTR</a><script>["{IPG}","{JAR}"]'.replace("/WPN/", r"\u002FWPN\u002F")


@pytest.fixture(autouse=True)
def server(monkeypatch):
    monkeypatch.setattr(KnowledgeBase, "index", lambda _: None)
    with publishing(monkeypatch) as publisher:
        publisher.files |= {POLICY_PAGE: LINKS.encode()}
        publisher.files |= {IPG: pdf(ipg()), MTR: pdf(mtr()), JAR: pdf(jar())}
        monkeypatch.setenv("KB_POLICY_PAGE", publisher.url + POLICY_PAGE)
        yield publisher


def policy_sets(kb):
    return [entry["id"] for entry in kb.json("list") if entry["id"][:3] in ("ipg", "mtr", "jar")]


def test_each_is_downloaded_once(empty, server):
    empty("sync")
    assert policy_sets(empty) == ALL
    assert "ipg@2020-03-04: up to date" in empty("sync").stdout
    assert [server.sent.count(path) for path in (*FILES, POLICY_PAGE)] == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (None, "404"),
        (b"<html>Sorry", "not a dated edition of the IPG"),
        (pdf(mtr()), "not a dated edition of the IPG"),
        (pdf(ipg())[:-400], f"{IPG}: the PDF is truncated"),
    ],
    ids=["missing", "web page", "another document", "truncated"],
)
def test_one_that_fails_does_not_stop_the_others(empty, server, body, cause):
    server.files[IPG] = body
    errors = empty("sync", status=2).stderr
    assert "the IPG was not updated" in errors and cause in errors
    assert policy_sets(empty) == ALL[1:]


def test_a_mirror_of_the_rules_is_the_only_server_asked(empty, server, monkeypatch):
    monkeypatch.delenv("KB_POLICY_PAGE")
    assert "ipg: not on this mirror" in empty("sync").stderr
    server.files[PAGE] += LINKS.encode()
    empty("sync")
    assert policy_sets(empty) == ALL


def test_the_newest_english_file_is_taken():
    names = [
        "MTG_MTR_2025_Apr%2021_EN.pdf",
        "MTG_MTR_2024_May13.pdf",
        "MTG_MTR_2025_Nov10_EN.pdf",
        "MTG_MTR_2026_Feb27_FR.pdf",
        "MTG_DMTR_2026_Feb27_EN.pdf",
        "mtg_mtr_25sep20_en.pdf",
        "MTG_MTR_2025_Sep1_EN.pdf",
    ]
    page = "".join(f'<a href="{name}">' for name in names)
    assert policy_links(page, "http://127.0.0.1/", "mtr")[0] == f"http://127.0.0.1/{names[2]}"
    assert policy_links(page, "http://127.0.0.1/", "ipg") == []
