import shutil

import pytest

from kb.language import vocabulary
from tests import miniature
from tests.conftest import Kb
from tests.robustness.club import FORMAT_1


@pytest.fixture
def club(bundle, tmp_path, monkeypatch):
    """A copy of the format-1 base, for a program with a miniature lexicon and starter."""
    news = (miniature.ruling(name) for name in ("new-bird", "new-beast"))
    for topic, ruling in zip(("birds", "beasts"), news, strict=True):
        bundle.write(f"rulings/{topic}.yaml", miniature.topic(ruling))
    monkeypatch.setattr(vocabulary, "BUNDLED_LEXICON", bundle.root / "lexicon")
    monkeypatch.setenv("KB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("KB_AUTHOR", "Test author")
    return Kb(shutil.copytree(FORMAT_1, tmp_path / "base"))


@pytest.fixture(autouse=True)
def no_default_addresses(monkeypatch):
    """A `kb sync` that should have been refused must not reach the publishers."""
    monkeypatch.setenv("KB_RULES_PAGE", "not-an-address")
    monkeypatch.setenv("KB_CARDS_URL", "not-an-address")
