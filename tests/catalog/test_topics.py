from pathlib import Path

import pytest

from kb.catalog.listing import topics_by_family
from kb.files.yaml_tree import read_yaml
from kb.model.languages import LANGUAGES
from kb.store.base import Base
from kb.store.families import NO_FAMILY, families
from tests import miniature

RELEASED = Path(__file__).parents[1] / "fixtures/released-topics.yaml"
WORDING = ("--question", "May a hen nap?", "--verdict", "A hen naps.", "--author", "Club")


def file(ruling_id, header=""):
    return header + miniature.topic(miniature.ruling(ruling_id))


@pytest.fixture
def club(empty):
    empty.write("rulings/zones.yaml", file("far"))
    empty.write("rulings/duels.yaml", file("duel", "family: combat\n"))
    empty.write("rulings/club.yaml", file("night"))
    return empty


def test_several_files_share_a_topic_and_one_titles_it(empty):
    untitled = "topic: Beasts\nrulings:" + file("ant").partition("rulings:")[2]
    empty.write("rulings/ants.yaml", untitled)
    empty.write("rulings/beasts.yaml", file("ox"))
    (topic,) = Base(empty.root).topics.values()
    assert (topic.id, topic.title["fr"]) == ("beasts", "Bêtes")
    assert [(r.id, r.topic) for r in topic.rulings] == [("ant", "beasts"), ("ox", "beasts")]


def test_a_new_topic_stays_out_of_a_namesake_file_that_holds_another(empty):
    empty.write("rulings/hens.yaml", file("ox", "topic: beasts\n"))
    empty("add", *WORDING, "--id", "hen", "--topic", "hens")
    empty.load("id,question,verdict,topic\nant,Do ants nap?,Ants nap.,hens\n", name="more.csv")
    filed = {name: ruling.topic for name, ruling in Base(empty.root).rulings.items()}
    assert filed == {"ox": "beasts", "hen": "hens", "ant": "hens"}


def test_topics_are_listed_by_family_and_one_with_none_comes_last(club):
    assert club("list", "--topics", "--lang", "fr").stdout.splitlines() == [
        *("La partie et le tour", "  topic:zones Bêtes (1)"),
        *("Combat et blessures", "  topic:duels Bêtes (1)"),
        *("Autres thèmes", "  topic:club Bêtes (1)"),
    ]
    assert "takes no SET" in club("list", "rulings", "--topics", status=2).stderr


def test_the_site_groups_topics_by_family(club, tmp_path):
    club("build", "--out", tmp_path / "site")
    for name in ("en/index.html", "en/topics.html"):
        page = (tmp_path / "site" / name).read_text("utf-8")
        page = page[page.index('id="family-') :]
        marks = ("Combat and damage", "topics/duels.html", "Other topics", "topics/club.html")
        assert sorted(marks, key=page.index) == list(marks)


def test_an_unknown_family_is_reported_and_its_topic_still_shows(empty):
    empty.write("rulings/duels.yaml", file("duel", "family: combats\n"))
    assert "unknown family 'combats'" in empty("check", status=1).stdout
    assert [topic["family"] for topic in empty.json("list", "--topics")] == [NO_FAMILY]


def test_starter_topics_have_a_family_and_two_titles_and_keep_what_they_were_released_with(starter):
    base = Base(starter.root)
    assert NO_FAMILY not in [family.id for family, _ in topics_by_family(base)]
    for titled in (*base.topics.values(), *families().values()):
        assert set(titled.title) == set(LANGUAGES), titled.id
    for name, ids in read_yaml(RELEASED).items():
        topic = base.whole_topic(name)
        assert set(ids) <= {ruling.id for ruling in topic.rulings}, name
        assert base.topics[name].is_former == bool(topic.moved), f"{name} takes no new ruling"
