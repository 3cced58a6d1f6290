import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import zipfile

import pytest

from kb.model import limits
from kb.store.base import Base
from tests import miniature
from tests.miniature import CARDS, atomic_cards, card, rulebook

HERON = {"object": "card", "name": "Paper Heron", "oracle_id": "id-Paper Heron", "lang": "en"}
NOTE = {"object": "ruling", "oracle_id": "id-Paper Heron", "published_at": "2021-01-01"}
RULINGS = [
    {**NOTE, "source": "wotc", "comment": "Herons fold."},
    {**NOTE, "source": "scryfall", "comment": "Banned at our club."},
]


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("cards.json", data)
    return packed.getvalue()


PACKINGS = [bytes, gzip.compress, lzma.compress, bz2.compress, zipped]


def json_lines(objects):
    return "".join(json.dumps(item) + "\n" for item in objects)


def rulings_of(kb, name):
    store = Base(kb.root).cards
    return [(ruling.text, ruling.official) for ruling in store.rulings(store.named(name)[0])]


@pytest.mark.parametrize("pack", PACKINGS)
def test_every_packing_imports_and_none_when_truncated(empty, pack):
    data = pack(atomic_cards().encode())
    before = empty.files()
    for length in (len(data) // 2, len(data) - 1):
        assert "truncated" in empty.load(data[:length], status=2).stderr
        assert empty.files() == before
    assert "2 cards and 1 card rulings" in empty.load(data).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_cards_saved_again_by_an_editor_keep_their_accents(empty, encoding):
    empty.load(atomic_cards().encode(encoding))
    assert empty.json("show", "Héron de papier")[0]["name"] == "Paper Heron"


@pytest.mark.parametrize("shape", [json.dumps, json_lines])
@pytest.mark.parametrize("order", [1, -1])
def test_scryfall_cards_and_rulings_meet_in_either_order(empty, shape, order):
    for objects in [[HERON], RULINGS][::order] * 2:
        empty.load(shape(objects))
    assert rulings_of(empty, "Paper Heron") == [
        ("Banned at our club.", False),
        ("Herons fold.", True),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_scryfall_note_that_mtgjson_repeats_is_not_official(empty, order):
    repeated = atomic_cards([card("Paper Heron", rulings=["Banned at our club."])])
    for text in [repeated, json_lines(RULINGS[1:])][::order]:
        empty.load(text)
    assert rulings_of(empty, "Paper Heron") == [("Banned at our club.", False)]


def test_importing_again_updates_and_never_duplicates(tiny):
    tiny.load(atomic_cards([card("Paper Heron", "Flying, haste", rulings=["Herons fold."])]))
    assert len(Base(tiny.root).cards) == 2
    assert tiny.json("show", "Héron de papier")[0]["text"] == "Flying, haste"
    assert rulings_of(tiny, "Paper Heron") == [("Herons fold.", True)]


def test_a_ruling_shared_by_cards_is_held_once(empty):
    empty.load(atomic_cards([card(name, rulings=["Beasts nap."]) for name in ("Ox", "Yak")]))
    shared = [(r.text, names) for r, names in Base(empty.root).cards.distinct_rulings()]
    assert shared == [("Beasts nap.", ["Ox", "Yak"])]


def test_a_card_is_found_by_any_spelling_or_face(empty):
    faces = [
        card("Salt // Pepper", faceName=name, side=side, rulings=["Season once."])
        for name, side in (("Salt", "a"), ("Pepper", "b"))
    ]
    faces += [card("Lime // Salt", faceName=name) for name in ("Lime", "Salt")]
    empty.load(atomic_cards([*CARDS, *faces, card("Æther’s Ox"), card("Pepper")]))
    for typed, name in {
        "heron de papier": "Paper Heron",
        "He\u0301ron de papier": "Paper Heron",
        "boeuf moussu": "Mossback Ox",
        "aether's ox": "Æther’s Ox",
        "Salt": "Salt // Pepper",
        "Salt/Pepper": "Salt // Pepper",
        "Pepper": "Pepper",
    }.items():
        assert empty.json("show", f"card:{typed}")[0]["name"] == name
    assert rulings_of(empty, "Salt") == [("Season once.", True)]
    assert rulings_of(empty, "Pepper") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "my-package"}', "holds no card"),
        ("[]", "holds no card"),
        ('{"object": "error", "details": "Slow down"}', "Slow down"),
        ('{"object": "card"}', "not shaped"),
        ('{"data": {"cards": [7]}}', "not shaped"),
        (json_lines([HERON, *RULINGS])[:-9], "truncated"),
    ],
)
def test_wrong_json_is_refused_and_changes_nothing(tiny, text, cause):
    before = tiny.files()
    assert cause in tiny.load(text, status=2).stderr
    assert tiny.files() == before


@pytest.mark.parametrize("change", [{"object": "Ruling "}, {"object": None}, {"source": "WOTC"}])
def test_a_scryfall_record_of_an_unknown_kind_is_not_skipped(empty, change):
    ruling = {**NOTE, "source": "wotc", "comment": "It naps."}
    refusal = empty.load(json_lines([ruling, ruling | change]), name="a.jsonl", status=2).stderr
    assert "record 2 has the unknown" in refusal


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"name": "Paper Heron"', '"name": "Paper Stork"', "'Paper Heron' has another name"),
        ('{"date": "2020-01-02"}', '{"date": "02/01/2020"}', "its date '02/01/2020'"),
        ('"2020-01-02", "text"', '"02/01/2020", "text"', "its date '02/01/2020'"),
    ],
)
def test_an_altered_atomic_record_removes_no_card(tiny, old, new, cause):
    before = tiny.files()
    assert cause in tiny.load(miniature.atomic_cards().replace(old, new), status=2).stderr
    assert tiny.files() == before


def test_an_archive_that_unpacks_beyond_the_limit_is_refused(empty, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_CARD_BYTES", 100)
    assert "unpacks to over" in empty.load(gzip.compress(atomic_cards().encode()), status=2).stderr


@pytest.mark.parametrize(
    ("text", "dies_in"),
    [
        (atomic_cards([card("Yak")]), "card_writer.CardWriter.put_rulings"),
        (rulebook().replace("burns down", "goes out"), "rule_files.dump_yaml"),
    ],
    ids=["cards", "rules"],
)
def test_a_killed_import_leaves_the_base_as_it_was(tiny, text, dies_in):
    before = tiny.files()
    script = (
        "import os; from kb.store import card_writer, rule_files; from kb.cli.main import main;"
        f"{dies_in} = lambda *_: os._exit(9); main()"
    )
    arguments = ["--base", tiny.root, "import", "--replace", tiny.write("../new.txt", text)]
    assert subprocess.run([sys.executable, "-c", script, *arguments]).returncode == 9
    assert before.items() <= tiny.files().items()
    assert len(tiny.json("list", "cards")) == 2
    tiny.load(text, "--replace")
    assert not list(tiny.root.rglob(".kb-new-*"))


def test_the_real_set_files_and_scryfall_objects_import(empty, data):
    error = data / "cards/scryfall/error-not-found.json"
    assert "error from Scryfall" in empty("import", error, status=2).stderr
    files = sorted({*data.glob("cards/*.gz"), *data.glob("cards/scryfall/*")} - {error})
    assert "FRF.json.gz: 180 cards and 583 card rulings" in empty("import", *files).stdout
    assert len(rulings_of(empty, "Muldrotha, the Gravetide")) == 8
    for typed, name in {
        "Insectile Aberration": "Delver of Secrets // Insectile Aberration",
        "Far/Away": "Far // Away",
        "Méchante marâtre": "Wicked Guardian",
        "Stitch in Time": "Stitch in Time",
    }.items():
        assert empty.json("show", f"card:{typed}")[0]["name"] == name


def test_the_real_atomic_cards_import_whole(full):
    store = Base(full.root).cards
    # The file has 28,085 names, two of which are one card.
    assert len(store) == 28_084
    assert store.named("E. Honda, Sumo Champion") == store.named("Baldin, Century Herdmaster")
    assert [found.name for found in store.named("Lightning Bolt")] == ["Lightning Bolt"]
    assert [found.name for found in store.named("Fire")] == ["Fire // Ice"]
    assert len(store.named("Lame de fond")) == 2
