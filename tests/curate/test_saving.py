from dataclasses import replace

import pytest

from kb.curate.saving import save_rulings
from kb.model.errors import KbError
from kb.model.references import RuleRef
from kb.model.rulings import CardCitation, Citation, SignOff
from kb.store.base import Base


def heron(kb, **changes):
    return replace(Base(kb.root).rulings["heron-over-ox"], **changes)


def test_a_new_ruling_gets_its_edition_headings_and_fingerprints(tiny):
    cites, cards = (Citation(RuleRef.parse("cr:702.2b")),), (CardCitation("boeuf moussu"),)
    save_rulings(
        Base(tiny.root), [heron(tiny, id="ox", topic="farm-life", cites=cites, cards=cards)]
    )
    base = Base(tiny.root)
    (citation,), (card,) = base.rulings["ox"].cites, base.rulings["ox"].cards
    assert (str(citation.rule), citation.heading) == ("cr@2020-01-02:702.2b", "Flying")
    assert (card.name, card.french) == ("Mossback Ox", "Bœuf moussu")
    assert len(citation.fingerprint) == len(card.fingerprint) == 10
    assert base.topics["farm-life"].title["en"] == "Farm life"


def test_replacing_rewrites_only_what_changed(tiny):
    save_rulings(Base(tiny.root), [heron(tiny)])
    path = tiny.root / "rulings/beasts.yaml"
    typed = path.read_text().replace("source: Club night", "source:   'Club night'  # Tuesdays")
    path.write_text(typed)
    save_rulings(Base(tiny.root), [heron(tiny, reviewed=SignOff("Tester", "2020-02-03"))])
    assert path.read_text() == typed + "    reviewed:\n      by: Tester\n      date: '2020-02-03'\n"


def test_a_ruling_can_lose_a_language_and_change_topic(tiny):
    french = heron(tiny, wordings={"fr": heron(tiny).wording("fr")}, author="Tester")
    save_rulings(Base(tiny.root), [french])
    assert list(heron(tiny).wordings) == ["fr"]
    save_rulings(Base(tiny.root), [heron(tiny, topic="birds")])
    counts = {name: len(topic.rulings) for name, topic in Base(tiny.root).topics.items()}
    assert counts == {"beasts": 0, "birds": 1}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cites": (Citation(RuleRef.parse("cr:702.9")),)}, "no rule cr:702.9"),
        ({"cards": (CardCitation("Paper Herron"),)}, "did you mean 'Paper Heron'"),
        ({"topic": "../out"}, "cannot be a topic"),
        ({"topic": "aux"}, "Windows allows no file called 'aux'"),
        ({"date": "2020-02-31"}, "is not a date"),
        ({"author": "\u200b"}, "missing field 'author'"),
    ],
)
def test_one_refused_ruling_saves_none(tiny, changes, message):
    before = tiny.files()
    with pytest.raises(KbError, match=message):
        save_rulings(Base(tiny.root), [heron(tiny, id="good"), heron(tiny, id="bad", **changes)])
    assert tiny.files() == before
