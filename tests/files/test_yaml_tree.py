from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kb.files.yaml_tree import parse_yaml, yaml_files
from kb.files.yaml_writing import dump_yaml
from kb.model.errors import FileError
from kb.model.limits import YAML_DEPTH

PATH = Path("topic.yaml")
DOUBLING = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 9))
PIECES = [*"-:#{}[]&*!|>'\"%@`,? \t\n\\", "---", "...", ": ", "a", "&a ", "*a", "no", "702.10", "é"]
yaml_like = st.lists(st.sampled_from(PIECES), min_size=1).map("".join)
texts = yaml_like | st.text(min_size=1)
keys = st.sampled_from(["verdict", "concepts", "id"]) | texts
documents = st.recursive(
    texts,
    lambda inner: st.lists(inner, min_size=1) | st.dictionaries(keys, inner, min_size=1),
    max_leaves=6,
)


def test_values_stay_as_typed_and_know_their_lines():
    document = parse_yaml("# note\nnumber: 702.10\nen:\n  text: no\n  more: [~, 010]\n", PATH)
    assert document == {"number": "702.10", "en": {"text": "no", "more": ["~", "010"]}}
    assert (document.lines, document["en"].lines["more"]) == ({"number": 2, "en": 3}, 5)


@pytest.mark.parametrize("text", ["", "# only a comment\n", "---\n"])
def test_an_empty_file_has_no_fields(text):
    assert parse_yaml(text, PATH) == {}


def test_aliases_and_nesting_within_the_limits_are_read():
    assert parse_yaml("a: &club [x, y]\nb: *club\n", PATH)["b"] == ["x", "y"]
    nested = "[" * YAML_DEPTH + "]" * YAML_DEPTH
    assert str(parse_yaml(nested, PATH)) == nested


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "'a' is given twice (first on line 1)"),
        ("a: 1\nb: Non : jamais\n", 2, "bad YAML"),
        ("a: é\nb: \x07\n", 2, "a control character"),
        ("a: 1\n---\nb: 2\n", 2, "a second YAML document"),
        ("a: 1\n{T}: tap\n", 2, "a key that is not text"),
        ("a: &a [*a]\n", 1, "unknown alias"),
        ("[" * (YAML_DEPTH + 1) + "]" * (YAML_DEPTH + 1), 1, "limit of 20 levels"),
        (f"a: &a {'[' * 15}{']' * 15}\nb: {'[' * 15}*a{']' * 15}", 2, "limit of 20 levels"),
        (DOUBLING, 5, "aliases repeat over the limit"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 200}]", 2, "aliases repeat over the limit"),
    ],
    ids=range(10),
)
def test_a_refusal_names_its_line_and_cause(text, line, cause):
    with pytest.raises(FileError) as refusal:
        parse_yaml(text, PATH)
    assert str(refusal.value).startswith(f"topic.yaml:{line}: ")
    assert cause in refusal.value.problem.cause


@given(texts)
@example('a: "\\UFFFFFFFF"')
@example("a: !%ff x")
@example("a: !%ed%a0%80 x")
def test_any_text_is_read_or_refused_with_a_place(text):
    try:
        assert isinstance(parse_yaml(text, PATH), dict | list | str)
    except FileError as error:
        assert error.problem.place.line >= 1


@given(st.dictionaries(keys, documents, min_size=1, max_size=3))
def test_what_is_written_reads_back(document):
    assert parse_yaml(dump_yaml(document), PATH) == document


def test_editors_leftovers_are_not_yaml_files(tmp_path):
    for name in ("b.YML", "a.yaml", "._a.yaml", "~a.yaml", "#a.yaml", "a.yaml~", "a.yaml.orig"):
        (tmp_path / name).touch()
    assert [path.name for path in yaml_files(tmp_path)] == ["a.yaml", "b.YML"]
