"""`kb sync`, always against a server of our own on the loopback interface."""

import email.utils
import gzip
import re
import time
from types import SimpleNamespace

import pytest
import urllib3

from kb.api import KnowledgeBase
from kb.curate.sync import downloading
from kb.files.locations import cache_folder
from kb.language.fingerprints import text_fingerprint
from kb.model.progress import SILENT
from kb.store.base import Base
from tests import miniature
from tests.publisher import CARDS, CHECKSUM, PAGE, RULES, publishing

IMPORTED_RULES = "cr@2020-01-02: 10 rules and 2 glossary terms"


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """In every test, so that none can reach the default addresses."""
    with publishing(monkeypatch) as publisher:
        yield publisher


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    asked = []
    clock = SimpleNamespace(sleep=asked.append, time=time.time)
    monkeypatch.setattr(urllib3.util.retry, "time", clock)
    return asked


@pytest.fixture(autouse=True)
def skipped_indexing():
    """Indexing is most of the cost of a small sync, and has its own test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(KnowledgeBase, "index", lambda _: None)
        yield patch


def sets(kb):
    return [entry["id"] for entry in kb.json("list")]


def test_sync_imports_the_rules_and_the_cards(empty, server):
    result = empty("sync")
    assert result.stdout.splitlines()[0] == IMPORTED_RULES
    assert "Downloading AtomicCards.json.xz" in result.stderr
    assert empty.json("show", "Héron de papier")[0]["name"] == "Paper Heron"
    (agent,) = server.agents
    assert agent.startswith("judge-kb/")


def test_sync_leaves_nothing_to_index(empty, skipped_indexing):
    skipped_indexing.undo()
    empty.write("rulings/beasts.yaml", miniature.topic())
    empty("sync")
    cache = cache_folder(empty.root)
    indexed = set(cache.rglob("*"))
    assert empty("ask", "can an ox stop Paper Heron?", status=None).stdout
    assert {hit["kind"] for hit in empty.json("search", "flying")} == {"rule", "card"}
    assert set(cache.rglob("*")) == indexed


def test_nothing_is_downloaded_when_nothing_changed(empty, server):
    empty("sync")
    before = empty.files()
    server.sent.clear()
    assert empty("sync").stdout.splitlines() == [
        "cr@2020-01-02: up to date",
        "cards: up to date",
        "Rulings that need review: 0",
    ]
    assert server.sent == [PAGE, CHECKSUM]
    assert empty.files() == before


def test_a_server_with_no_versions_and_no_checksum_still_changes_nothing(empty, server):
    server.gives_etags = False
    del server.files[CHECKSUM]
    assert "no published checksum" in empty("sync").stderr
    assert empty("sync").stdout.count("up to date") == 2


def test_force_downloads_again(empty, server):
    empty("sync")
    server.sent.clear()
    empty("sync", "--force")
    assert server.sent == [PAGE, RULES, CHECKSUM, CARDS]


def test_what_was_removed_comes_back(empty):
    empty("sync")
    empty("remove", "cr")
    empty("remove", "cards")
    empty("sync")
    assert sets(empty) == ["cr@2020-01-02", "cards"]


@pytest.mark.parametrize("damage", ["", "[1]", '{"conditions": 3}', '{"imported": 3}'])
def test_a_damaged_record_only_costs_a_download(empty, damage, monkeypatch, tmp_path):
    monkeypatch.setenv("KB_CACHE", str(tmp_path / "cache"))
    empty("sync")
    for record in tmp_path.glob("cache/*/sync/*.json"):
        record.write_text(damage)
    assert "already imported" in empty("sync").stdout


def test_a_cut_connection_is_tried_again(empty, server):
    server.faults = {RULES: ["cut"], CARDS: ["cut", "cut"]}
    assert empty("sync").stderr.count("the connection was cut") == 3
    assert sets(empty) == ["cr@2020-01-02", "cards"]


def test_cards_that_never_arrive_do_not_stop_the_rules(empty, server, waits):
    server.faults[CARDS] = ["cut"] * 4
    assert "the cards were not updated" in empty("sync", status=2).stderr
    assert waits == [4, 8]
    assert sets(empty) == ["cr@2020-01-02"]


def test_a_404_is_not_tried_again_and_does_not_stop_the_cards(empty, server, waits):
    del server.files[RULES]
    assert "the server answers 404 Not Found" in empty("sync", status=2).stderr
    assert waits == []
    assert sets(empty) == ["cards"]


def test_a_429_waits_as_long_as_the_server_asks(empty, server, waits):
    in_a_minute = email.utils.formatdate(time.time() + 60, usegmt=True)
    server.faults[CARDS] = [(429, {"Retry-After": when}) for when in (7, in_a_minute, "soon")]
    empty("sync")
    assert waits == [7, pytest.approx(50, abs=10), 8]


def test_a_429_that_asks_for_an_hour_is_not_waited_for(empty, server, waits):
    server.faults[CARDS] = [(429, {"Retry-After": 3600})]
    assert "asks to wait 3600 s" in empty("sync", status=2).stderr
    assert waits == []


def test_a_silent_server_times_out(empty, server):
    server.faults[PAGE] = ["silence"] * 4
    errors = empty("sync", "--timeout", "0.1", status=2).stderr
    assert "no answer within 0.1 s, 4 times in a row" in errors


def test_a_server_that_trickles_meets_a_deadline(empty, server, monkeypatch):
    monkeypatch.setattr(downloading, "_TIMEOUTS_TO_DEADLINE", 0.01)
    server.faults[RULES] = ["trickle"]
    assert "the server is too slow" in empty("sync", status=2).stderr
    assert "cr@2020-01-02" not in sets(empty)


def test_a_content_encoding_is_decoded(empty, server):
    for path, body in server.files.items():
        server.faults[path] = [(200, {"Content-Encoding": "gzip"}, gzip.compress(body))]
    empty("sync")
    assert sets(empty) == ["cr@2020-01-02", "cards"]


def test_a_gz_file_served_as_an_encoding_still_matches_its_checksum(empty, server):
    server.publish_cards(packed := gzip.compress(miniature.atomic_cards().encode()))
    server.files["/cards.json.gz.sha256"] = server.files[CHECKSUM]
    server.faults["/cards.json.gz"] = [(200, {"Content-Encoding": "gzip"}, packed)]
    empty("sync", "--cards-url", f"{server.url}/cards.json.gz")
    assert "cards" in sets(empty)


def test_a_false_content_encoding_is_named(empty, server):
    server.faults[RULES] = [(200, {"Content-Encoding": "gzip"}, server.files[RULES])]
    assert "not packed as its Content-Encoding says" in empty("sync", status=2).stderr


def test_a_redirection_loop_is_named(empty, server):
    server.faults[PAGE] = [(302, {"Location": PAGE})] * 50
    assert "redirects in a loop" in empty("sync", status=2).stderr


def test_a_redirection_from_https_to_http_is_refused():
    watcher = downloading._Watcher("https://127.0.0.1/rules", 1, SILENT)
    with pytest.raises(downloading.DownloadError, match="insecure"):
        watcher.redirected("http://127.0.0.1/rules")


def test_a_403_on_the_checksum_means_that_there_is_none(empty, server):
    server.faults[CHECKSUM] = [(403,)]
    assert "no published checksum" in empty("sync").stderr
    assert "cards" in sets(empty)


def test_the_proxy_of_the_environment_is_used(empty, server, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", server.url.removeprefix("http://"))
    # Only a proxy is asked for a whole address.
    server.files = {server.url + path: body for path, body in server.files.items()}
    empty("sync")
    assert sets(empty) == ["cr@2020-01-02", "cards"]


def test_a_wrong_checksum_leaves_the_cards_as_they_were(empty, server):
    empty("sync")
    before = empty.files()
    server.publish_cards(miniature.atomic_cards([miniature.card("Tin Fox")]).encode())
    server.files[CHECKSUM] = b"0" * 64
    assert "does not match its published SHA-256" in empty("sync", status=2).stderr
    assert empty.files() == before


def test_a_file_rebuilt_during_the_download_is_accepted(empty, server):
    server.faults[CHECKSUM] = [b"0" * 64]
    empty("sync")
    assert "cards" in sets(empty)


def test_a_page_without_the_link_says_how_to_import_by_hand(empty, server):
    server.files[PAGE] = b'<a href="MagicCompRules.pdf">PDF</a> <a href="/robots.txt">'
    errors = empty("sync", status=2).stderr
    assert "links no rules in plain text" in errors
    assert "kb import FILE" in errors


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (RULES, b"<html>Back soon</html>", "not a dated edition"),
        (RULES, miniature.rulebook().partition("702.2a")[0].encode(), "truncated"),
        (CARDS, miniature.rulebook().encode(), "not card data"),
        (CARDS, miniature.atomic_cards().encode()[:200], "truncated"),
        (CHECKSUM, b"<html>Log in</html>", "not a SHA-256 checksum"),
    ],
    ids=["page", "half the rules", "not cards", "half the cards", "not a checksum"],
)
def test_a_wrong_file_is_refused_under_its_address(empty, server, path, content, cause):
    if path == CARDS:
        server.publish_cards(content)
    server.files[path] = content
    message = empty("sync", status=2).stderr.partition("kb: ")[2]
    assert cause in message
    assert server.url in message
    assert sets(empty) == (["cards"] if path == RULES else ["cr@2020-01-02"])


def test_a_file_over_the_limit_is_refused_at_once(empty, server):
    server.faults[RULES] = [(200, {"Content-Length": 10**9}, b"x")]
    assert "over the limit of 32 MB" in empty("sync", status=2).stderr


def test_only_http_addresses_are_followed(empty, server):
    local = empty.write("../MagicCompRules.txt", miniature.rulebook()).as_uri()
    server.files[PAGE] = f'<a href="{local}">'.encode()
    server.faults[CHECKSUM] = [(302, {"Location": server.url.replace("http", "ftp")})]
    assert empty("sync", status=2).stderr.count("not an http(s) address") == 2
    result = empty("sync", "--rules-page", local, "--cards-url", "http://[", status=2)
    assert result.stderr.count("not an http(s) address") == 2
    assert sets(empty) == []


def test_links_are_relative_to_the_page_after_redirections(empty, server):
    server.faults[PAGE] = [(301, {"Location": "/downloads/"})]
    server.files["/downloads/"] = b'<a href="MagicCompRules%2020200102.txt">'
    assert IMPORTED_RULES in empty("sync").stdout


def test_an_option_beats_the_environment_which_beats_the_settings(empty, server, monkeypatch):
    settings = f"rules_page: {server.url}/settings\ncards_url: {server.url}/settings.json"
    empty.write("kb.yaml", f"format: 1\n{settings}\n")
    monkeypatch.delenv("KB_RULES_PAGE")
    result = empty("sync", status=2)
    assert f"{server.url}/settings: the server answers 404" in result.stderr
    assert sets(empty) == ["cards"]
    result = empty("sync", "--cards-url", f"{server.url}/option.json", status=2)
    assert f"{server.url}/option.json: the server answers 404" in result.stderr


def test_a_republished_edition_replaces_its_first_text_and_flags_rulings(empty, server):
    empty("sync")
    cited = {"rule": "cr@2020-01-02:700.1a", "fingerprint": text_fingerprint("A wizard gives up.")}
    empty.write("rulings/beasts.yaml", miniature.topic(miniature.ruling(cites=[cited])))
    assert "Rulings that need review: 0" in empty("sync").stdout
    server.publish_rules(miniature.rulebook().replace("A wizard gives up.", "A wizard bows."))
    printed = empty("sync").stdout
    assert "replacing another text of the same date" in printed
    assert "Rulings that need review: 1; run `kb review`" in printed
    assert empty.json("show", "700.1a")[0]["text"] == "A wizard bows."


def test_notes_added_to_an_edition_are_not_erased_unasked(empty, server):
    empty("sync")
    note = "rules:\n  - {number: '100.1', en: {text: Two wizards., notes: [Ask the club.]}}\n"
    empty.write("rules/cr/2020-01-02/100.yaml", note)
    assert "cr@2020-01-02: up to date" in empty("sync").stdout
    server.publish_rules(miniature.rulebook().replace("gives up.", "bows."))
    assert "kb sync --replace" in empty("sync", status=2).stderr
    assert empty.json("show", "100.1")[0]["notes"] == ["Ask the club."]
    empty("sync", "--replace")
    assert empty.json("show", "700.1a")[0]["text"] == "A wizard bows."


def test_an_edition_published_ahead_waits_for_its_date(empty, server):
    empty("sync")
    server.publish_rules(miniature.rulebook("March 4, 2999"))
    assert "in effect from 2999-03-04" in empty("sync").stdout
    assert empty.json("show", "100.1")[0]["edition"] == "2020-01-02"


def test_the_edition_in_effect_is_fetched_beside_one_published_ahead(empty, server):
    for date, name in (("March 4, 2999", "29990304"), ("May 6, 2019", "20190506")):
        server.files[f"/MagicCompRules{name}.txt"] = miniature.rulebook(date).encode()
        server.files[PAGE] += f'<a href="/MagicCompRules{name}.txt">MagicCompRules.txt</a>'.encode()
    empty("sync")
    assert [ref.date for ref in Base(empty.root).edition_folders] == ["2020-01-02", "2999-03-04"]
    assert empty.json("show", "100.1")[0]["notices"] == []
    server.sent.clear()
    assert "cr@2020-01-02: up to date" in empty("sync").stdout
    assert not [path for path in server.sent if path.endswith(".txt")]


def test_all_that_quotes_an_edition_published_ahead_says_so(empty, server):
    server.publish_rules(miniature.rulebook("March 4, 2999"))
    empty("sync")
    empty.write("rulings/a.yaml", miniature.topic(miniature.ruling(cites=["cr:702.2a"])))
    commands = [
        *(("show", name) for name in ("702.2a", "glossary:Candle", "heron-over-ox")),
        *(("post", name, "--format", "discord") for name in ("702.2a", "heron-over-ox")),
        *(
            ("ask", text, length)
            for text in ("702.2a", "a second pair of wings")
            for length in ("--brief", "--all")
        ),
        ("search", "wings"),
        ("list", "cr"),
    ]
    for command in commands:
        said = " ".join(empty(*command, status=None).stdout.split())
        assert "in effect from 2999-03-04" in said, (command, said)
    empty("build")
    pages = [path.read_text() for path in empty.root.glob("site/public/en/**/*.html")]
    quoting = [page for page in pages if "sails over the beasts" in re.sub("<[^>]*>", "", page)]
    assert len(quoting) > 1
    assert all("in effect from 2999-03-04" in page for page in quoting)


def test_real_files_come_through_whole(empty, server, data):
    server.files[RULES] = (data / "rules/MagicCompRules-2015-01-23.txt").read_bytes()
    server.publish_cards((data / "cards/FRF.json.gz").read_bytes())
    assert "cr@2015-01-23: 2,026 rules" in empty("sync").stdout
    assert empty.json("show", "card:Citadel Siege")[0]["rulings"]
