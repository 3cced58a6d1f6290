"""`kb mcp` in a process of its own, through the SDK's client, which checks each result's schema."""

import json
import os
import sys

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from kb.assistant.tools import RESULT_CHARACTERS
from tests import miniature


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def result(self, tool, arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def __call__(self, tool, **arguments):
        result = self.result(tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content


@pytest.fixture(scope="module")
def assistant(front_end_base):
    arguments = ["-m", "kb", "--base", str(front_end_base.root), "mcp"]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, read_timeout_seconds=120)) as client,
    ):
        yield Assistant(portal, client)


def ids(entries):
    return [entry["id"] for entry in entries]


def test_the_tools_are_few_typed_and_read_only(assistant):
    tools = assistant.portal.call(assistant.client.list_tools).tools
    assert [tool.name for tool in tools] == ["ask", "show", "search", "trace", "check_quotation"]
    for tool in tools:
        assert tool.annotations.read_only_hint and tool.description
        entry = tool.output_schema["$defs"].get("Entry") or tool.output_schema["$defs"]["Passage"]
        assert {"id", "authority", "edition", "standing", "notices"} <= set(entry["required"])


def test_the_instructions_ask_for_citations_and_our_labels(assistant):
    for words in ("Cite the `id`", "`standing` and `notices`", "`check_quotation`"):
        assert words in assistant.client.instructions


def test_an_answer_has_its_labels_its_rules_and_its_twin(assistant):
    answer = assistant("ask", question="Can an ox stop a heron?")
    first = answer["best"][0]
    assert (first["id"], first["authority"]) == ("heron-over-ox", "community")
    assert "model-written" in first["standing"]
    assert (first["cites"], first["twins"]) == (["cr:702.2a"], ["ox-on-stilts"])
    assert first["id"] not in ids(answer["further_reading"])


def test_a_french_question_gets_french_and_its_cards_oracle_text(assistant):
    answer = assistant(
        "ask", question="Est-ce qu'un bœuf arrête le Héron de papier sous la pluie ?"
    )
    assert answer["lang"] == "fr"
    assert "Non : il le survole." in [entry["text"] for entry in answer["best"]]
    assert "folds at dusk" in answer["cards"][0]["text"]


def test_policy_comes_with_its_level(assistant):
    assumed = assistant("ask", question="I spilt my tea")
    assert assumed["level_notes"][0].startswith("Competitive REL is assumed.")
    assert assumed["best"][0]["policy_line"].startswith("Base penalty: Warning")
    given = assistant("ask", question="I spilt my tea", rel="professional")
    assert given["rel"] == "professional"
    assert given["level_notes"][0].startswith("At Professional REL.")


def test_it_says_when_it_does_not_know(assistant):
    answer = assistant("ask", question="zxqv plorb")
    assert (answer["status"], answer["best"]) == ("none", [])
    assert "does not know" in answer["heading"]


def test_each_entry_says_whose_it_is_and_of_when(assistant):
    rule = assistant("show", reference="702.2")
    assert (rule["entry"]["authority"], rule["entry"]["edition"]) == ("official", "2020-01-02")
    assert ids(rule["context"]) == ["cr:702.2a", "cr:702.2b"]
    assert "heron-over-ox" in rule["see_also"]
    fan = assistant("show", reference="marsh:502.1")
    for entry in (fan["entry"], *fan["context"]):
        assert entry["authority"] != "official" and "not official" in entry["notices"][0]
    old = assistant("show", reference="cr@2019-01-02:702.3b")["entry"]
    assert "not the edition in effect" in old["notices"][0]


def test_a_card_comes_with_its_rulings_and_a_ruling_with_its_twin_and_rules(assistant):
    (ruling,) = assistant("show", reference="Héron de papier")["context"]
    assert (ruling["kind"], ruling["text"]) == ("card_ruling", "Rain does not ground the heron.")
    context = assistant("show", reference="heron-over-ox")["context"]
    assert ids(context) == ["ox-on-stilts", "cr:702.2a"]


def test_a_long_section_comes_in_pages_that_lose_nothing(assistant):
    count = assistant("show", reference="cr:703")["pages"]
    pages = [assistant("show", reference="cr:703", page=n + 1) for n in range(count)]
    assert count > 1
    assert max(len(json.dumps(p, ensure_ascii=False)) for p in pages) < RESULT_CHARACTERS * 1.1
    listed = [entry for page in pages for entry in page["context"]]
    assert ids(listed) == [f"cr:703.{number}" for number in range(1, 61)]


def test_search_filters_and_says_when_there_is_more(assistant):
    assert ids(assistant("search", query="candle", set="jar")["entries"]) == ["jar:2.1"]
    found = assistant("search", query="tall hat", kind="rule", limit=3)
    assert (len(found["entries"]), found["has_more"]) == (3, True)


def test_an_old_number_is_traced(assistant):
    traced = assistant("trace", reference="702.3a", date="2019-01-10")
    assert (traced["change"], ids(traced["today"])) == ("moved", ["cr:702.2a"])
    assert traced["old"]["edition"] == "2019-01-02"


def test_a_quotation_is_checked(assistant):
    wrong = assistant("check_quotation", reference="GRV", quotation="Tea is not part of the game.")
    assert (wrong["is_there"], wrong["nearest"]["text"]) == (False, "Tea is part of the game.")
    fan = assistant("check_quotation", reference="702.2a", quotation="patauge dans le marais")
    assert not fan["is_there"] and "not official" in fan["found"][0]["notices"][0]
    printed = assistant("check_quotation", reference="Paper Heron", quotation="se plie", lang="fr")
    assert "telle qu’imprimée" in printed["found"][0]["standing"]
    assert assistant("check_quotation", reference="mtr:2.1", quotation="Hats stay on")["is_there"]


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("show", {"reference": "heron-over-oxx"}, "heron-over-ox'"),
        ("show", {"reference": "cr:702.2", "page": 2}, "1 page"),
        ("ask", {"question": "a" * 5001}, "shorten it"),
        ("ask", {"question": " "}, "empty"),
        ("ask", {"question": "flying", "lang": "de"}, "'en' or 'fr'"),
        ("trace", {"reference": "702.3a", "date": "last year"}, "2015-03-01"),
    ],
)
def test_a_bad_call_is_told_what_to_do(assistant, tool, arguments, advice):
    result = assistant.result(tool, arguments)
    assert result.is_error and advice in result.content[0].text


def test_an_edit_is_seen_without_a_restart(assistant, front_end_base):
    assert assistant.result("show", {"reference": "newt"}).is_error
    wording = {"question": "Do newts doze?", "verdict": "Newts doze at noon."}
    newt = miniature.ruling("newt", en=wording, fr=wording)
    front_end_base.write("rulings/newts.yaml", miniature.topic(newt))
    assert assistant("show", reference="newt")["entry"]["text"] == "Newts doze at noon."


def test_a_title_alone_says_that_show_has_its_text(assistant):
    (title,), (rule,) = (assistant("ask", question=one)["best"] for one in ("702.2", "702.2a"))
    assert (title["text"], title["is_cut"]) == ("Flying", True) and "is_cut" not in rule
