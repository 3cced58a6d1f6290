"""The files that search.html loads."""

from kb.catalog.catalog import Catalog
from kb.publish.site.search_data import search_files
from kb.store.base import Base
from tests import miniature


def test_an_edited_or_added_ruling_changes_one_file_of_several(empty):
    def files(rulings):
        empty.write("rulings/beasts.yaml", miniature.topic(*rulings))
        return set(search_files(Catalog(Base(empty.root))))

    rulings = [miniature.ruling(f"heron-{number}") for number in range(300)]
    before = files(rulings)
    edited = miniature.ruling("heron-7", en={"question": "Does it wade?", "verdict": "It does."})
    assert len(before) > 3
    assert len(files([*rulings[:7], edited, *rulings[8:]]) - before) == 1
    assert len(files([miniature.ruling("egret"), *rulings]) - before) == 1
