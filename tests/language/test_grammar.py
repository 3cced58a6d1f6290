import pytest

from kb.language.grammar import detect_language, load_grammar


@pytest.mark.parametrize(
    ("lang", "forms"),
    [
        ("en", "die dies died dying"),
        ("en", "copy copies copied"),
        ("en", "tap taps tapped tapping"),
        ("en", "sacrifice sacrificed sacrificing"),
        ("en", "control controls controlled"),
        ("fr", "manifester manifestée manifestees manifestez manifeste"),
        ("fr", "détruire détruit detruites"),
        ("fr", "créature creatures"),
        ("fr", "cœur coeurs"),
        ("fr", "mourir meurt morte"),
    ],
)
def test_inflections_share_a_stem_with_or_without_accents(lang, forms):
    assert len(set(load_grammar().terms(forms, lang))) == 1


def test_a_counter_is_not_a_count():
    assert len(set(load_grammar().terms("counter count player play", "en"))) == 4


def test_symbols_and_negation_are_words():
    terms = load_grammar().terms("It can’t get a +1/+1, +3/+0 or {T} for X", "en")
    assert terms == ["not", "get", "+1/+1", "+n/+n", "{t}", "x"]
    assert load_grammar().terms("il n’attaque pas", "fr") == ["attaqu", "pas"]


def test_a_text_tells_its_language():
    assert detect_language("Le bœuf est dans le pré") == "fr"
    assert detect_language("The ox is in the field") == "en"
