import pytest

from tests.editions.books import NEW, OLD, write_fan_set


def test_diff_shows_each_kind_of_change_and_hides_cited_numbers(both):
    text = both("diff", "2020-01-02", "cr").stdout
    assert "edited 702.3a → 702.4a (Burrow)\n" in text
    assert "digs under [-one wall-] [+two walls+] each turn." in text
    assert "moved 702.2a → 702.3a (Flying)\n" in text
    assert "removed 100.4 (General)\n  Umbrellas are forbidden indoors.\n" in text
    assert "added 100.7 (General)\n  Spectators keep quiet.\n" in text
    assert "edited 100.2 (General, example)\n" in text
    assert "removed Zeal (glossary)\n" in text
    assert "Examples: edited 1\n" in text
    assert "100.1 " not in text
    assert text.index("edited 100.3") < text.index("removed 100.4") < text.index("added 100.7")


def test_diff_in_json_names_both_editions(both):
    changes = both.json("diff", OLD, NEW)
    (burrow,) = (change for change in changes if change["from"] == f"{OLD}:702.3a")
    assert (burrow["change"], burrow["to"]) == ("edited", [f"{NEW}:702.4a"])
    assert {"kind": "added", "text": "two walls"} in burrow["words"]
    assert f"{NEW}:100.3a" not in [c["to"][0] for c in changes if c["change"] == "added"]


def test_an_edition_does_not_differ_from_itself(both):
    assert both("diff", NEW, "cr", "--lang", "fr").stdout == "Aucune différence.\n"


def test_a_fan_diff_says_so_and_shows_the_language_that_changed(empty):
    english = "Mist rises from the marsh at midnight."
    for folder, hour in (("marais", "minuit"), ("marais/2021-01-01", "midi")):
        texts = {"500.1": (english, f"La brume monte du marais à {hour}.")}
        write_fan_set(empty, folder, texts, ("en", "fr"))
    text = empty("diff", "marais@undated", "marais@2021-01-01").stdout
    assert text.startswith("Fan rule from Marais: not official.\n")
    assert "[-minuit.-] [+midi.+]" in text
    assert "not official" in empty("trace", "marais:500.1", "--date", "2020-01-01").stdout


def test_a_fan_set_is_not_compared_with_the_official_rules(both):
    write_fan_set(both, "marais", {"500.1": "La brume monte."})
    assert "two versions of one set" in both("diff", "cr", "marais", status=2).stderr


def test_trace_gives_one_line_a_reference(both):
    references = (f"{OLD}:702.2a", "2020-01-02:100.4", "100.1", f"{OLD}:glossary:candle")
    assert [(t["from"], t["to"], t["change"]) for t in both.json("trace", *references)] == [
        (f"{OLD}:702.2a", ["cr:702.3a"], "moved"),
        (f"{OLD}:100.4", [], "removed"),
        (f"{NEW}:100.1", ["cr:100.1"], "same"),
        (f"{OLD}:glossary:Candle", ["glossary:Candle (Obsolete)"], "edited"),
    ]


@pytest.mark.parametrize("words", [["rule 702.3a"], ["règle", "702.3a."], ["cr:702.3a"]])
def test_a_date_chooses_the_edition(both, words):
    (trace,) = both.json("trace", *words, "--date", "2020-01-20")
    assert (trace["from"], trace["to"]) == (f"{OLD}:702.3a", ["cr:702.4a"])
    assert not trace["edition_unsure"]


def test_trace_warns_when_an_edition_may_be_missing(both):
    text = both("trace", "702.3a", "--date", "2021-01-01").stdout
    assert "365 days old on 2021-01-01 and may not be the one of that date" in text


def test_an_unsure_trace_shows_no_successor_and_exits_1(both):
    text = both("trace", f"{OLD}:100.6", status=1).stdout
    assert "Candidates to read: cr:100.9, cr:100.8" in text
    assert "→" not in text


def test_a_bad_reference_does_not_stop_the_others(both):
    result = both("trace", "100.4", "100.1", status=1)
    assert "give --date" in result.stderr
    assert "cr:100.1 (unchanged)" in result.stdout


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["trace", "100.1", "--date", "2019-01-01"], 1, f"the oldest is {OLD}"),
        (["trace", "100.1", "--date", "01/03/2020"], 2, "is not a date"),
        (["trace", ""], 1, "there is no rule"),
        (["diff", "1999-01-01", "cr"], 1, "is not in this base"),
        (["diff", "../x", "cr"], 2, "is not an edition"),
    ],
)
def test_bad_input_names_its_cause(both, words, status, cause):
    assert cause in both(*words, status=status).stderr
