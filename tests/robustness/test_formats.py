"""tests/fixtures/format-1 stands for the bases that users have: never edit it to pass a test."""

from kb.catalog.catalog import Catalog
from kb.cli.main import cli
from kb.curate.checks.questions import read_expectations
from kb.model.cards import CardRuling, Face, FrenchFace
from kb.model.references import EditionRef
from kb.model.rules import RuleWording
from kb.model.rulings import FormerAnswer, RulingWording, SignOff
from kb.publish.pins.pin_file import read_pins
from kb.store.base import Base
from kb.store.settings import FORMAT_VERSION, Settings
from kb.store.starter import file_entries, read_record
from tests.robustness.club import QUESTION, READING, writing

SERVING = (("serve", "--port", "0"), ("mcp",), ("bot", "--api-url", "http://127.0.0.1:9"))


def test_its_settings_and_rulings_are_read_whole(club):
    base = Base(club.root)
    assert base.settings == Settings(
        title="Pond club rulings",
        url="https://example.org/pond/",
        report_url="mailto:judges@example.org",
        card_tag="[carte]{name}[/carte]",
        rules_page="http://127.0.0.1:9/rules",
        cards_url="http://127.0.0.1:9/cards.json",
    )
    ruling = base.rulings["heron-over-ox"]
    assert ruling.wording("fr").verdict == "Non : il le survole."
    assert ruling.wording() == RulingWording(
        question=QUESTION,
        verdict="No: the heron sails over.",
        explanation="Only wings stop wings; see rule 702.2a.",
        example="Mossback Ox watches Paper Heron go by.",
        phrasings=("ox against a heron aloft",),
    )
    assert (ruling.concepts, ruling.twins) == (("airborne",), ("heron-perched",))
    assert [(card.name, card.french) for card in ruling.cards] == [
        ("Paper Heron", "Héron de papier")
    ]
    assert [str(cited.rule) for cited in ruling.cites] == ["cr@2020-01-02:702.2a", "marsh:502.1a"]
    former = {"en": "Yes, with a ladder.", "fr": "Oui, avec une échelle."}
    assert ruling.history == (FormerAnswer("2019-05-06", former),)
    assert (ruling.notes, ruling.source["fr"]) == (("Ladders are gone.",), "Soirée du club")
    assert (ruling.date, ruling.authority, ruling.author) == ("2020-01-02", "community", "model")
    assert ruling.reviewed == SignOff("Test reviewer", "2026-12-25")
    assert base.rulings["ox-ladder"].superseded_by == "heron-over-ox"
    assert [draft.draft for draft in base.topics["reeds"].rulings] == [True, True]
    assert not base.problems


def test_its_sets_and_cards_are_read_whole(club):
    base = Base(club.root)
    assert {entry["id"]: (entry["authority"], entry["count"]) for entry in club.json("list")} == {
        "cr@2020-01-02": ("official", 10),
        "marsh": ("fan", 3),
        "pond@2020-02-03": ("community", 3),
        "rulings": ("community", 5),
        "cards": ("official", 3),
    }
    assert list(base.official_rules.glossary) == ["Candle", "Zeal"]
    assert base.edition(EditionRef("marsh")).rules["502.1a"].wording() == RuleWording(
        text="A beast that wades can't be splashed.",
        examples=("A wading heron stays dry.",),
        notes=("Rain is not a splash.",),
        phrasings=("can I splash a wader",),
    )
    pond = base.edition(EditionRef("pond"))
    assert (pond.imported_from, pond.preamble[:6]) == ("pond.txt", "Hi all")
    (split,) = base.cards.named("flot")
    assert split.faces[1] == Face("Flow", "{1}{U}", "Instant", "Fill the pond.")
    assert split.french[1] == FrenchFace("Flot", "", "Remplissez la mare.")
    assert base.cards.rulings(base.cards.get("Paper Heron")) == [
        CardRuling("2020-01-02", "Rain does not ground the heron.")
    ]


def test_its_pins_questions_record_and_lexicon_are_read_whole(club):
    base = Base(club.root)
    (pin,) = read_pins(base, base.problems)
    assert (pin.id, pin.format, pin.lang, pin.limit) == ("faq", "discord", "fr", 1500)
    assert (len(pin.refs), len(pin.contents.entries), len(pin.contents.rules)) == (4, 4, 3)
    assert [asked.expect for asked in read_expectations(base)] == ["heron-over-ox", "heron-perched"]
    digest = file_entries(base.topic_files)["heron-perched"].digest
    assert read_record(club.root).digests == {"heron-perched": digest}
    lexicon = Catalog(base).lexicon
    sections = (
        "concepts",
        "words",
        "slang",
        "spellings",
        "settles",
        "situations",
        "scopes",
        "anchors",
    )
    assert [name for name in sections if not getattr(lexicon, name)] == []
    assert lexicon.concepts["wading"].keyword.names["fr"] == "Pataugeage"
    assert not base.problems


def test_its_fingerprints_still_hold_and_every_command_works_on_it(club):
    (summary,) = club.json("check")
    assert (summary["citations"]["current"], summary["needs_review"]) == (2, 0)
    assert [pin["state"] for pin in club.json("pin", "list")] == ["current"]
    for command in (*READING, *writing(club)):
        result = club(*command, status=None if command[0] == "ask" else 0)
        assert result.output


def test_a_newer_format_is_refused_by_every_command_even_once_indexed(club, monkeypatch):
    monkeypatch.setenv("KB_DISCORD_TOKEN", "MTIz.not.real")
    club("ask", QUESTION)
    club("search", "heron")
    club.write("kb.yaml", f"format: {FORMAT_VERSION + 1}\n")
    commands = (*READING, *writing(club), ("ask",), ("sync",), *SERVING)
    assert {command[0] for command in commands} == set(cli.list_commands(None)) - {"init"}
    before = club.files()
    for command in commands:
        assert "newer than this program's 1; upgrade judge-kb" in club(*command, status=2).stderr
    assert "already a base" in club("init", club.root, status=2).stderr
    assert club.files() == before
