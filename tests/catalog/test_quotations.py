import pytest

import kb

SAILS = "A beast with flying sails over the beasts that walk."


@pytest.fixture(scope="module")
def check(front_end_base):
    return kb.open(front_end_base.root).check_quotation


@pytest.mark.parametrize(
    ("reference", "quotation", "verdict", "place"),
    [
        ("cr:702.2a", SAILS, "exact", "cr:702.2a"),
        ("702.2a", f"702.2a {SAILS}", "exact", "cr:702.2a"),
        ("cr:702.2", "« a BEAST with **flying**\n sails over »", "exact", "cr:702.2a"),
        ("flying", SAILS, "exact", "cr:702.2a"),
        ("cr:702.2", f"{SAILS} 702.2b A second pair of wings", "exact", "cr:702.2"),
        ("cr:700.1b", "Example: Dandan's candle is short", "exact", "cr:700.1b"),
        ("cr:700.2", "beast can't block. It gets a -1/-1 counter", "exact", "cr:700.2"),
        ("glossary:Candle", "The clock of a duel", "exact", "glossary:Candle"),
        (
            "IPG 2.1",
            "If the tea was aimed, the penalty is a Game Loss.",
            "exact",
            "ipg:2.1-upgrade",
        ),
        ("GRV", "Tea is part of the game", "exact", "ipg:2.1-philosophy"),
        ("marsh:502.1a", "un he\u0301ron patauge", "exact", "marsh:502.1a"),
        ("heron-over-ox", "Un boeuf arrete-t-il un heron?", "exact", "heron-over-ox"),
        ("Héron de papier", "Flying. Paper Heron folds at dusk.", "exact", "card:Paper Heron"),
        ("Paper Heron", "Rain does not ground the heron.", "exact", "card:Paper Heron"),
        ("cr@2019-01-02:700.1b", "The candle burns down.", "exact", "cr:700.1b"),
        ("cr:702.2a", "A beast […] sails over ... walk", "abridged", "cr:702.2a"),
        ("Paper Heron", "se plie au crépuscule", "printed", "card:Paper Heron"),
        ("heron-over-ox", "The ox used to stop it", "outdated", "heron-over-ox"),
        ("cr:702.2b", SAILS, "elsewhere", "cr:702.2a"),
        ("cr:702.99z", SAILS, "elsewhere", "cr:702.2a"),
        ("cr@2019-01-02:702.3a", SAILS, "elsewhere", "cr:702.2a"),
        ("mtr:1.2", "Undo each step, from the last one.", "elsewhere", "ipg:1.2"),
        ("cr:702.2a", "Un héron patauge dans le marais", "elsewhere", "marsh:502.1a"),
        ("cr:702.2a", "Stilts reach anything aloft.", "elsewhere", "ox-on-stilts"),
        ("cr:702.2b", "pair of wings doubles its speed", "other_edition", "cr@2019-01-02:702.3b"),
        ("cr:700.2", "A napping beast can block.", "different", None),
        ("cr:700.2", "A napping beast can", "different", None),
        ("cr:700.2", "It gets a +1/+1 counter", "different", None),
        ("cr:700.2", "counter unless you pay {U}", "different", None),
        ("cr:702.2a", "the beasts that walk … A beast with flying", "absent", None),
        ("GRV", "If the tea was aimed, the penalty is a Match Loss.", "different", None),
        ("cr:702.2a", "ails ove", "absent", None),
        ("cr:702.2a", "Une bête qui vole survole celles qui marchent.", "absent", None),
    ],
)
def test_a_quotation_is_there_only_word_for_word(check, reference, quotation, verdict, place):
    result = check(reference, quotation)
    assert result["verdict"] == verdict
    assert result["is_there"] == (verdict in ("exact", "abridged"))
    assert [found["entry"]["id"] for found in result["found"]] == ([place] if place else [])


def test_what_a_cut_leaves_out_is_given_back(check):
    cut = check("Paper Heron", "Rain does … ground the heron.")
    assert cut["found"][0]["text"] == "Rain does not ground the heron."
    part = check("Paper Heron", "ground the heron")
    assert "only part of a sentence" in part["notices"][0]
    assert check("cr:700.2", "A napping beast can't block")["notices"] == []


def test_a_misquotation_gets_the_real_sentence(check):
    nearest = check("cr:700", "A napping beast can block.")["nearest"]
    assert (nearest["entry"]["id"], nearest["text"]) == ("cr:700.2", "A napping beast can’t block.")


def test_an_invented_number_and_a_translation_are_named_as_such(check):
    assert check("cr:702.99z", "Herons win.")["notices"] == ["Nothing has this reference today."]
    (notice,) = check("cr:702.2a", "Une bête qui vole survole les autres.", "fr")["notices"]
    assert notice.startswith("Ce texte est en anglais.")
    assert check("cr:702.2a", "The umpire pours tea for all of us.")["notices"] == []


@pytest.mark.parametrize("reference", ["cr:702.2a", "702.2a", "ipg:2.1", "card:Paper Heron"])
def test_what_was_never_imported_is_not_called_absent(empty, reference):
    with pytest.raises(kb.NotFoundError, match="kb sync"):
        kb.open(empty.root).check_quotation(reference, SAILS)


@pytest.mark.parametrize(("quotation", "cause"), [(" … ", "no word"), ("a " * 2501, "over 5,000")])
def test_a_quotation_that_cannot_be_checked_is_refused(check, quotation, cause):
    with pytest.raises(kb.KbError, match=cause):
        check("cr:702.2a", quotation)
