"""Whatever a file of a base holds, every command ends with a result or a message."""

import pytest
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from kb.files.yaml_tree import read_yaml
from kb.model import limits
from tests.robustness.club import FORMAT_1, QUESTION, READING, restore, writing

FILES = sorted(str(path.relative_to(FORMAT_1)) for path in FORMAT_1.rglob("*.yaml"))
WORDS = (
    *("", " ", "0", "7", "702", "9999.9999zz", "702.2a", "cr:702.2a", "cr@9999-99-99:1", "marsh"),
    *("heron-over-ox", "card:", "topic:", "en", "de", "true", "official", "2020-02-30", "²", "|"),
    *("airborne", "(", "a{99999999999}", "{name} {0} {", "http://[", "../..", "a\nb", "\0", "😀"),
)
texts = st.sampled_from(WORDS) | st.text(max_size=8)
keys = st.sampled_from(("en", "fr", "id", "number", "rule", "name", "text", "rules")) | texts
values = st.recursive(
    texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


def slots(value):
    """Every (container, key) of a document."""
    if not isinstance(value, str):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@st.composite
def faulty(draw, name):
    """The file with a few values replaced, or cut short, or replaced by any bytes."""
    document = [plain(read_yaml(FORMAT_1 / name))]
    for _ in range(draw(st.integers(1, 3))):
        places = list(slots(document))
        container, key = places[draw(st.integers(1, 10_000)) % len(places)]
        container[key] = draw(values)
    data = yaml.safe_dump(document[0], sort_keys=False).encode()
    cut = st.integers(0, len(data)).map(lambda end: data[:end])
    return draw(draw(st.sampled_from([st.just(data)] * 6 + [cut, st.binary(max_size=20)])))


def run_everything(kb):
    for command in (*READING, *writing(kb)):
        result = kb(*command, status=None)
        assert result.exit_code in (0, 1, 2)
        assert result.exit_code != 2 or result.stderr.splitlines()[-1].startswith("kb: ")


def test_no_faulty_file_gives_a_traceback(club):
    files = club.files()

    @settings(max_examples=4, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(
        st.fixed_dictionaries(
            {name: st.none() | faulty(name) for name in FILES if name != "kb.yaml"}
        )
    )
    def run(contents):
        restore(club, files)
        for name, content in contents.items():
            if content is not None:
                club.write(name, content)
        run_everything(club)

    run()


def test_no_faulty_settings_give_a_traceback(club):
    @settings(max_examples=25)
    @given(faulty("kb.yaml"))
    def run(content):
        club.write("kb.yaml", content)
        result = club("post", "heron-over-ox", "--format", "bbcode", status=None)
        assert "sails over" in result.stdout or result.stderr.startswith("kb: ")

    run()


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("rules/cr/2020-01-02/set.yaml", "[en]", "[de]", "unknown language 'de'"),
        ("kb.yaml", "https://example.org", "https://[example.org", "is not an address"),
        ("pins.yaml", "https://forum", "https://[forum", "is not a web address"),
        ("lexicon/pond.yaml", "wades?", "a{99999999999}", "bad pattern"),
    ],
)
def test_faults_that_once_gave_a_traceback_are_reported(club, name, old, new, cause):
    club.write(name, (club.root / name).read_text("utf-8").replace(old, new))
    assert cause in club("check", status=1).stdout
    run_everything(club)


def test_a_field_left_blank_does_not_stop_an_edit(club):
    pins = (club.root / "pins.yaml").read_text("utf-8")
    club.write(
        "pins.yaml", pins.replace("limit: 1500", "limit:").replace("2026-12-25", "2020-01-02")
    )
    club("pin", "update", "faq")
    assert club.json("pin", "list")[0]["date"] != "2020-01-02"


def test_a_file_that_cannot_be_read_is_mentioned_by_those_who_miss_its_entries(club):
    club.write("rulings/beasts.yaml", "rulings:\n\t- id: heron-over-ox\n")
    commands = [("list",), ("list", "rulings"), ("show", "heron-over-ox"), ("ask", QUESTION)]
    for command in commands:
        assert "1 problem(s) in the base may hide entries" in club(*command, status=None).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_base_and_a_batch_saved_on_windows_read_the_same(club, encoding):
    questions = f"{QUESTION}\nUn bœuf arrête-t-il un héron perché ?\n"
    # The four accents of a single line are too few to tell cp1252 from MacRoman.
    questions += "Une créature déjà engagée peut-elle bloquer après l’étape de déclaration ?\n"

    def read():
        batch = club.json("ask", "--batch", club.root / "batch.txt")
        listed = [club.json("list", name) for name in ("rulings", "marsh", "cr", "pond")]
        return batch, listed, club.json("pin", "list"), club.json("check")

    club.write("batch.txt", questions)
    expected = read()
    assert [reply["answers"][0]["id"] for reply in expected[0][:2]] == [
        "heron-over-ox",
        "heron-perched",
    ]
    for path in [*club.root.rglob("*.yaml"), club.root / "batch.txt"]:
        text = path.read_text("utf-8").replace("\n", "\r\n").replace(" ?", "\N{NO-BREAK SPACE}?")
        path.unlink()
        is_ours = path.name in ("batch.txt", "starter.yaml")
        path.with_suffix(path.suffix if is_ours else ".yml").write_bytes(text.encode(encoding))
    assert read() == expected


def test_input_over_a_limit_is_refused_with_the_limit(club):
    long = "why " * limits.QUESTION_CHARACTERS
    for command in ("ask", "search"):
        assert "over the limit of 5" in club(command, long, status=2).stderr
    replies = club.json("ask", "--batch", club.write("../batch.txt", f"{long}\n{QUESTION}\n"))
    assert [reply["status"] for reply in replies] == ["none", "answer"]
    post = "A frog hops.\n" * (limits.POST_CHARACTERS // 10)
    assert "over the limit of 2 MB" in club.load(post, status=2).stderr
    huge = club.write("rulings/huge.yaml", "")
    with huge.open("wb") as file:
        file.truncate(limits.TEXT_FILE_BYTES + 1)
    club.write("rulings/deep.yaml", "rulings: " + "[" * 30 + "]" * 30)
    club.write("rulings/deeper.yaml", "[" * 100_000)
    problems = club("check", status=1).stdout
    assert "huge.yaml:1: the file is over the limit of 32 MB" in problems
    assert "deep.yaml:1: nested over the limit of 20 levels" in problems
