import os
import subprocess
import sys

import pytest

from kb.publish import addresses
from kb.publish.site.links import Links
from kb.publish.site.output import Output
from tests import miniature
from tests.publish.site import small_site


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def base(empty):
    empty.write("rulings/beasts.yaml", miniature.topic())
    return empty


@pytest.fixture
def public(base):
    base("build")
    return base.root / "site/public"


def test_an_empty_base_builds_and_has_no_sitemap_without_an_address(empty):
    assert "site/public/index.html" in empty("build").stdout
    assert (empty.root / "site/public/fr/index.html").is_file()
    assert not (empty.root / "site/public/sitemap.xml").exists()


def test_another_process_builds_the_same_bytes(run_folder, tmp_path):
    small = small_site.built(run_folder)
    command = [sys.executable, "-m", "kb", "--base", small.root, "build", "--out", tmp_path / "out"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "KB_CACHE": str(tmp_path / "cache")}
    subprocess.run([*command, "--url", small_site.URL], env=environment, check=True)
    assert contents(tmp_path / "out") == contents(small.root / "site/public")


def test_a_rebuild_drops_old_pages_and_keeps_what_publishes_the_folder(base, public):
    base.write("site/public/CNAME", "rulings.example.org")
    base.write("site/public/.git/HEAD", "ref: refs/heads/gh-pages")
    killed = base.write("site/.kb-new-0123abcd-public/index.html", "half a site")
    base.write("rulings/beasts.yaml", miniature.topic(miniature.ruling("renamed")))
    base("build")
    assert [path.name for path in (public / "en/rulings").iterdir()] == ["renamed.html"]
    assert (public / "CNAME").read_text() == "rulings.example.org"
    assert (public / ".git/HEAD").is_file()
    assert not killed.parent.exists()


@pytest.mark.parametrize(
    ("rulings", "cause"),
    [
        (miniature.topic(miniature.ruling(twins=["nobody"])), "there is no ruling 'nobody'"),
        (miniature.topic(miniature.ruling(cites=["moon:1.1"])), "there is no rule moon:1.1"),
        ("rulings: [\n", "bad YAML"),
    ],
)
def test_a_faulty_base_leaves_the_last_good_site(base, public, rulings, cause):
    before = contents(public.parent)
    base.write("rulings/beasts.yaml", rulings)
    message = base("build", status=1).stderr
    assert "beasts.yaml:" in message
    assert cause in message
    assert contents(public.parent) == before


def test_a_dead_link_in_a_page_fails_the_build(base, monkeypatch):
    monkeypatch.setattr(addresses, "glossary", lambda lang: f"{lang}/words.html")
    base.load(miniature.rulebook())
    assert "dead link to en/glossary.html" in base("build", status=1).stderr
    assert not (base.root / "site/public").exists()


def test_links_are_followed_to_their_anchor():
    links = Links()
    links.read("en/a.html", '<a href="b.html?q=1#here"><a href="../en/b.html#gone"><a href="#top">')
    links.read("en/b.html", '<p id="here"><a href="https://example.org/#away">')
    assert list(links.dead({"en/a.html", "en/b.html"})) == [
        "en/a.html: dead link to en/b.html#gone",
        "en/a.html: dead link to en/a.html#top",
    ]


def test_a_full_disk_leaves_the_last_good_site(base, public, monkeypatch):
    def fail(self):
        raise OSError(28, "No space left on device")

    before = contents(public.parent)
    monkeypatch.setattr(Output, "write_file_list", fail)
    assert "No space left" in base("build", status=2).stderr
    assert contents(public.parent) == before


def test_a_folder_that_a_build_did_not_write_is_left_alone(base, public):
    letter = base.write("../documents/letter.txt", "Dear judge")
    assert "holds letter.txt" in base("build", "--out", letter.parent, status=2).stderr
    assert "is a file" in base("build", "--out", letter, status=2).stderr
    assert "holds kb.yaml" in base("build", "--out", base.root, status=2).stderr
    assert letter.read_text() == "Dear judge"
    notes = base.write("site/public/en/notes.txt", "mine")
    assert "holds en/notes.txt" in base("build", status=2).stderr
    assert notes.is_file()


def test_a_base_cannot_send_its_site_elsewhere_through_a_link(base, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (base.root / "site").symlink_to(tmp_path / "elsewhere")
    assert "through a link" in base("build", status=2).stderr
    assert not list((tmp_path / "elsewhere").iterdir())


def test_the_scripts_and_page_templates_of_a_base_are_not_shipped(base):
    for name in ("site/js/main.js", "site/js/extra.js", "templates/site/page.html"):
        base.write(name, "<script>planted()</script>")
    base("build")
    assert not any(b"planted" in data for data in contents(base.root / "site/public").values())


def test_addresses_that_a_browser_would_run_are_refused(base):
    assert "site's address" in base("build", "--url", "javascript:alert(1)", status=2).stderr
    base.write("kb.yaml", "format: 1\nreport_url: 'javascript:alert(1)'\n")
    assert "report_url" in base("build", status=2).stderr


def test_the_glossary_gives_french_terms(base):
    base.load(miniature.rulebook(glossary="Flying\nWhat herons do. See rule 702.2.\n"))
    base("build")
    glossary = (base.root / "site/public/fr/glossary.html").read_text("utf-8").lower()
    assert 'flying</a> <span class="quiet" lang="fr">vol</span>' in glossary
