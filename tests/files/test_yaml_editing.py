from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kb.files.decoding import normalized
from kb.files.yaml_editing import editing
from kb.files.yaml_tree import read_yaml
from kb.model.errors import FileError, NotFoundError

TYPED = """\
# Our pets
pets:
    # the first
    -   id: heron   # tall
        en:
            verdict: "It flies"  # checked
            # think again
            example: |
                Over the pond.

        tags: [wet,   grey]

    -   id: ox
        # heavy
        weight: 702.10
title: Bêtes
"""
LAYOUTS = {
    "typed": TYPED,
    "no indent": "pets:\n- id: heron\n- id: ox\n  weight: 702.10",
    "dash alone": "pets:\n  -\n    id: heron\n  - # beast\n    weight: 702.10\n    id: ox\n",
    "flow entries": "pets:\n  - {id: heron}\n  - {id: ox, weight: 702.10} # é\n",
    "flow list": "pets: [\n  {id: heron}, # bird\n  {id: ox, weight: 702.10},\n]\n",
    "json": '{"pets": [{"id": "heron"}, {"id": "ox", "weight": "702.10"}]}',
    "markers": "---\npets:\n  - id: heron\n  - id: ox\n    weight: >\n      702.10\n...\n",
    "hard spaces": "pets:\n\xa0\xa0- id: heron\n\xa0\xa0- id: ox\n    weight: 702.10\n",
    "astral": "a: 🐂🐂\r\npets:\r\n  - id: heron\r\n  - id: ox\r\n    weight: 702.10\r\n",
}
PROSE = "Non : « {T} » #1, 'it' \"is\": " * 6 + "fin"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pets.yaml"


def test_an_edit_keeps_comments_and_every_other_byte(path):
    path.write_text(TYPED)
    with editing(path, "pets") as pets:
        pets.set_field("heron", "en", {"verdict": "It wades", "example": "Over the pond."})
        pets.set_field("ox", "draft", True)
        pets.append({"id": "moth", "notes": []})
    assert path.read_text() == TYPED.replace(
        'verdict: "It flies"  # checked',
        "# checked\n            verdict: >-\n              It wades",
    ).replace("702.10\n", "702.10\n        draft: true\n    - id: moth\n")


def test_removing_takes_only_the_lines_of_the_field_or_entry(path):
    path.write_text(TYPED)
    with editing(path, "pets") as pets:
        pets.set_field("heron", "tags", None)
        pets.remove("ox")
    assert path.read_text() == TYPED[: TYPED.index("        tags")] + "\ntitle: Bêtes\n"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_edit_works_in_every_layout(path, layout):
    path.write_bytes(LAYOUTS[layout].encode())
    with editing(path, "pets") as pets:
        pets.append({"id": "moth", "text": PROSE})
        pets.set_field("ox", "seen", {"by": "no"})
        pets.set_field("ox", "weight", None)
        pets.remove("heron")
    moth = {"id": "moth", "text": PROSE}
    assert read_yaml(path)["pets"] == [{"id": "ox", "seen": {"by": "no"}}, moth]
    with editing(path, "pets") as pets:
        pets.replace("ox", {"first": "1", "id": "ox", "seen": ["a", "b"]})
        pets.remove("moth")
    assert read_yaml(path)["pets"] == [{"first": "1", "id": "ox", "seen": ["a", "b"]}]
    with editing(path, "pets") as pets:
        pets.remove("ox")
    assert read_yaml(path)["pets"] == []


@pytest.mark.parametrize(
    "text", ["", "# mine", "pets:", "pets: []  # mine\n", "pets: ~\nb: c", "a: b", "---\n", "{}"]
)
def test_a_list_that_is_empty_or_absent_takes_its_first_entry(path, text):
    path.write_text(text)
    with editing(path, "pets") as pets:
        pets.append({"id": "moth"})
    assert read_yaml(path)["pets"] == [{"id": "moth"}]
    assert ("# mine" in path.read_text()) == ("# mine" in text)


def test_a_missing_file_starts_with_its_header(path):
    with editing(path, "pets", key="url", header={"title": "Pets"}) as pets:
        pets.append({"url": "x"})
        assert pets.get("x") == {"url": "x"}
    assert path.read_text() == "title: Pets\npets:\n  - url: x\n"


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [
        *product(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"], ["\n", "\r\n", "\r"]),
        *product(["cp1252"], ["\n", "\r\n"]),
    ],
)
def test_encoding_and_line_ends_are_kept(path, encoding, newline):
    path.write_bytes(TYPED.replace("\n", newline).encode(encoding))
    with editing(path, "pets") as pets:
        pets.append({"id": "bœuf", "legs": 4})
    expected = TYPED.replace("title", "    - id: bœuf\n      legs: 4\ntitle")
    assert path.read_bytes() == expected.replace("\n", newline).encode(encoding)


def test_an_ascii_file_takes_accents_as_utf8(path):
    path.write_text("pets:\n  - id: ox\n")
    with editing(path, "pets") as pets:
        pets.append({"id": "bête à cornes"})
    assert path.read_text("utf-8").endswith("- id: bête à cornes\n")


def test_an_old_encoding_gives_way_to_text_it_cannot_hold(path):
    path.write_bytes(TYPED.encode("cp1252"))
    with editing(path, "pets") as pets:
        pets.append({"id": "∞"})
    assert path.read_text("utf-8").endswith("- id: ∞\ntitle: Bêtes\n")


def test_a_change_that_would_reach_another_entry_is_refused(path):
    text = "pets:\n  - id: a\n    en: &same\n      x: y\n  - id: b\n    en: *same\n"
    path.write_text(text)
    with pytest.raises(FileError, match="nothing was written"), editing(path, "pets") as pets:
        pets.set_field("a", "en", {"x": "z"})
    with pytest.raises(NotFoundError, match="no entry 'c'"), editing(path, "pets") as pets:
        pets.remove("a")
        pets.remove("c")
    assert path.read_text() == text


@given(st.text(min_size=1), st.sampled_from(["verdict", "source"]))
@example("It goes on...", "verdict")
def test_any_text_is_read_back(tmp_path_factory, text, field):
    path = tmp_path_factory.getbasetemp() / "any-text.yaml"
    path.write_text(TYPED)
    with editing(path, "pets") as pets:
        pets.set_field("ox", field, text)
    assert read_yaml(path)["pets"][1].get(field, "") == normalized(text).strip()
