"""A set is official by what its set.yaml says, whatever its name."""

import pytest

from tests import miniature

TEXT = "A wizard spills tea on the candle."
SECTIONS = f"""rules:
  - {{number: '2', en: {{title: Mishaps}}}}
  - {{number: '2.5', en: {{title: Spilt Tea, text: {TEXT}}}}}
  - {{number: 2.5-remedy, en: {{title: Remedy, text: Light another one.}}}}
"""
HEADER = "title: Floor Guide\nlanguages: [en]\n"


@pytest.fixture
def floor(tiny):
    tiny.write("rules/floor/set.yaml", f"{HEADER}authority: official\nrole: policy\n")
    tiny.write("rules/floor/2.yaml", SECTIONS)
    tiny.write("rulings/beasts.yaml", miniature.topic(miniature.ruling(cites=["floor:2.5"])))
    return tiny


def make_fan(kb):
    kb.write("rules/floor/set.yaml", f"{HEADER}authority: fan\nnumbering: sections\n")


def test_a_policy_section_is_official_in_every_reply(floor):
    (reply,) = floor.json("ask", "he spilt his tea", status=None)
    views = [
        reply["policy"][0],
        floor.json("ask", "floor 2.5", status=None)[0]["jump"],
        floor.json("show", "floor:2.5")[0],
        floor.json("show", "heron-over-ox")[0]["rules"][0],
        floor.json("search", "tea", "--authority", "official")[0],
        floor.json("list", "floor")[0],
    ]
    facts = [(view["id"], view["authority"], view["role"], view["notices"]) for view in views]
    assert facts == [("floor:2.5", "official", "policy", [])] * len(views)
    assert reply["policy"][0] not in reply["answers"] + reply["rules"]


@pytest.mark.parametrize(
    "command",
    [
        ("ask", "floor:2.5"),
        ("show", "floor:2.5"),
        ("search", "tea"),
        ("list", "floor"),
        ("trace", "floor:2.5"),
        ("post", "floor:2.5", "--format", "reddit"),
    ],
    ids=lambda command: command[0],
)
def test_only_a_fan_set_is_printed_with_a_warning(floor, command):
    printed = floor(*command, status=None).stdout
    assert TEXT in printed and "not official" not in printed.lower()
    make_fan(floor)
    assert "not official" in floor(*command, status=None).stdout.lower()


def test_only_a_fan_set_has_a_warning_on_its_page(floor):
    def page():
        floor("build")
        return (floor.root / "site/public/en/rules/floor/2.html").read_text("utf-8")

    official = page()
    make_fan(floor)
    assert TEXT in official
    assert page().lower().count("not official") > official.lower().count("not official")


def test_an_unofficial_set_cannot_take_an_official_role(floor):
    floor.write("rules/floor/set.yaml", f"{HEADER}authority: fan\nrole: policy\n")
    assert "only an official set can have the role 'policy'" in floor("check", status=1).stdout
    assert floor.json("ask", "he spilt his tea", status=None)[0]["policy"] == []
