import re
import textwrap

import pytest

from kb.files.yaml_editing import editing
from kb.model.references import EditionRef
from kb.store.base import Base

POST = """\
Pond house rules

Hi all, here is what we agreed on after three evenings of arguing about frogs.

1. Frogs

1.1 A frog may hop over one creature each turn, provided that the pond is not frozen under rule \
12.3a.

1.2 When a frog lands on a lily, its controller does each of these things in order:
1. Croaks.
2. Draws a card.

-----

12. Weather

12.3 Frost

12.3a The pond freezes at the beginning of every third turn, and thaws when somebody sneezes.
Example: Zoé sneezes at once.

12.3b Skates cost nothing while the pond is frozen.

Tell me what you think!
"""
HOP = "A frog may hop over one creature each turn, provided that the pond is not frozen under rule"


def load(kb, text=POST, *options, status=0):
    return kb.load(text, *options, name="Pond.txt", status=status)


def edition(kb, name="pond"):
    return Base(kb.root).require_edition(EditionRef.parse(name))


def texts(kb, name="pond"):
    return {number: rule.wording().body for number, rule in edition(kb, name).rules.items()}


def annotate(kb, number, **additions):
    path = edition(kb).rules[number].place.path
    with editing(path, "rules", key="number") as rules:
        entry = rules.get(number)
        added = {"notes": [f"Note on {number}"], "phrasings": ["can it hop"]}
        rules.replace(number, {**entry, "en": {**entry["en"], **added}, **additions})


def test_a_post_becomes_a_fan_set_named_after_its_file(empty):
    result = load(empty)
    assert result.stdout == "pond: 5 rules under 2 headings\n"
    assert "filed as fan rules" in result.stderr
    assert list(texts(empty)) == ["1", "1.1", "1.2", "12", "12.3", "12.3a", "12.3b"]
    assert texts(empty)["1.2"].endswith("order:\n1. Croaks.\n2. Draws a card.")
    (rule,) = empty.json("show", "pond:12.3a")
    assert (rule["authority"], rule["examples"]) == ("fan", ["Zoé sneezes at once."])
    assert "pond:1.1" in str(rule)
    assert "nothing changed" in load(empty).stdout


def test_chatter_goes_to_the_preamble_and_is_reported(empty):
    said = load(empty, POST.replace("-----", "Sorry, I lost my notes here.")).stderr
    assert re.findall(r"Pond.txt:(\d+): .* is not a rule", said) == ["3", "13", "24"]
    assert edition(empty).preamble.endswith("notes here.\n\nTell me what you think!")
    assert edition(empty).title == {"en": "Pond house rules"}


def test_an_unnumbered_paragraph_among_rules_stays_with_its_rule(empty):
    result = load(empty, POST.replace("1.2 When", "Toads count as frogs.\n\n1.2 When"))
    assert texts(empty)["1.1"].endswith("\nToads count as frogs.")
    assert "Pond.txt:9: warning: “Toads count as frogs.” has no number" in result.stderr


@pytest.mark.parametrize(
    "saved",
    [
        POST.replace("\n", "\r\n").encode("cp1252"),
        POST.replace("\n", "\r").encode("mac_roman"),
        POST.encode("utf-16"),
        re.sub("\n+", "\n", POST),
        textwrap.indent(POST, "  "),
        re.sub(r"(?m)^(12\S+ \w+)$", r"[b]\1[/b]", POST).replace("1. Frogs", "## **1. Frogs**"),
        *("\n".join(textwrap.fill(x, width) for x in POST.split("\n")) for width in (50, 72, 96)),
    ],
    ids=range(9),
)
def test_how_a_post_was_saved_does_not_change_its_rules(empty, saved):
    load(empty)
    assert "nothing changed" in load(empty, saved).stdout


def test_defects_are_reported_with_their_lines(empty):
    post = (
        "7. Mare\n\n7.1.Une grenouille saute (comme si le coût était ).\n\n"
        "7.2 Si le coût de la grenouille contient\n\n, elle coasse. Voir la règle 7.9.\n\n"
        "7.2 Le crapaud dort. 7.3 Le triton nage.\n"
    )
    said = load(empty, post).stderr
    assert re.findall(r"Pond.txt:(\d+): warning: (\w+ \w+)", said) == [
        ("3", "lost symbol"),
        ("3", "glued number"),
        ("5", "lost symbol"),
        ("5", "dangling reference"),
        ("9", "glued number"),
        ("9", "duplicate number"),
    ]
    assert texts(empty) == {
        "7": "Mare",
        "7.1": "Une grenouille saute (comme si le coût était [symbole manquant]).",
        "7.2": "Si le coût de la grenouille contient [symbole manquant], elle coasse. "
        "Voir la règle 7.9.",
        "7.2-bis": "Le crapaud dort.",
        "7.3": "Le triton nage.",
    }
    assert edition(empty).languages == ("fr",)


def test_rules_with_plain_numbers_are_listed_in_order(empty):
    load(empty, "".join(f"Rule {n}: Frog {n} may hop.\n" for n in range(1, 12)))
    assert [rule["number"] for rule in empty.json("list", "pond")] == [*map(str, range(1, 12))]


def test_a_third_level_stays_within_its_rule(empty):
    said = load(empty, "1.1 Frogs may hop.\n1.1.1 Toads may not.\n1.2 Newts swim.").stderr
    assert texts(empty) == {"1.1": "Frogs may hop.\n1.1.1 Toads may not.", "1.2": "Newts swim."}
    assert "third level" in said


def test_a_post_never_goes_into_the_official_rules(empty):
    assert "only for Wizards" in load(empty, POST, "--set", "cr", "--replace", status=2).stderr
    empty.load(POST, name="CR.txt", status=2)
    load(empty, "Pond Comprehensive Rules\nEffective May 1, 2020\n\n100.1 Frogs may hop.\n")
    assert [(found["id"], found["authority"]) for found in empty.json("list")] == [("pond", "fan")]


def test_two_posts_cannot_fill_one_set(empty):
    files = [empty.write(f"../{name}.txt", POST) for name in "ab"]
    assert "several files" in empty("import", *files, "--set", "pond", status=2).stderr


def test_additions_follow_a_renumbered_rule(empty):
    load(empty, POST, "--authority", "community")
    annotate(empty, "1.1", fr={"text": "La grenouille saute."}, concepts=["flying"])
    revised = POST.replace("1.2 When", "1.3 When").replace("1.1 A", "1.1 Toads sulk.\n\n1.2 A")
    assert "1 new, 0 edited, 2 renumbered, 0 gone" in load(empty, revised).stdout
    rules = edition(empty).rules
    assert rules["1.1"].wording().notes == ()
    moved = rules["1.2"]
    assert (moved.wording().notes, moved.wording().phrasings) == (("Note on 1.1",), ("can it hop",))
    assert (moved.wording("fr").text, moved.concepts) == ("La grenouille saute.", ("flying",))
    assert edition(empty).authority == "community"


def test_an_edited_rule_keeps_its_notes_but_not_a_stale_translation(empty):
    load(empty)
    annotate(empty, "1.1", fr={"text": "La grenouille saute."})
    assert "1.1 has changed" in load(empty, POST.replace("one creature", "two lands")).stderr
    rule = edition(empty).rules["1.1"]
    assert (list(rule.wordings), rule.wording().notes) == (["en"], ("Note on 1.1",))
    assert "La grenouille saute." in (empty.root / "rules/pond/kept-notes.txt").read_text()


def test_the_notes_of_a_rule_that_is_gone_are_reported_and_kept(empty):
    load(empty)
    annotate(empty, "12.3b")
    path = empty.root / "rules/pond/1.yaml"
    path.write_text(f"# Ask Zoé\n{path.read_text()}")
    revised = POST.replace("Skates cost nothing while the pond is frozen", "Herons eat twice")
    assert "Note on 12.3b" in load(empty, revised).stderr
    assert edition(empty).rules["12.3b"].wording().notes == ()
    load(empty)
    kept = (empty.root / "rules/pond/kept-notes.txt").read_text()
    assert "note: Note on 12.3b" in kept
    assert "# Ask Zoé" in kept


def test_a_set_with_a_fault_is_not_rewritten(empty):
    load(empty)
    annotate(empty, "1.1", note="Misplaced")
    before = empty.files()
    assert "unknown field 'note'" in load(empty, POST.replace("hop", "leap"), status=2).stderr
    assert empty.files() == before


def test_a_dated_version_stands_beside_the_last_and_takes_its_notes(empty):
    load(empty)
    annotate(empty, "1.1")
    load(empty, POST.replace("cost nothing", "cost {1}"), "--set", "pond@2021-02-03")
    assert edition(empty).ref.date == "2021-02-03"
    assert edition(empty).rules["1.1"].wording().notes == ("Note on 1.1",)
    assert "cost nothing" in texts(empty, "pond@undated")["12.3b"]


def test_a_set_written_by_hand_is_overwritten_only_on_request(empty):
    empty.write("rules/pond/set.yaml", "authority: fan\nlanguages: [en]\n")
    empty.write("rules/pond/1.yaml", "rules:\n- {number: '1.1', en: {text: Ours., notes: [Hm]}}\n")
    assert "--replace" in load(empty, status=2).stderr
    assert texts(empty) == {"1.1": "Ours."}
    assert "note: Hm" in load(empty, POST, "--replace").stderr
    assert texts(empty)["1.1"].startswith(HOP)


def test_the_real_posts_import_with_their_defects_and_pass_the_check(empty, data):
    result = empty("import", *sorted(data.glob("posts/*.txt")))
    assert "aube-des-mages: 57 rules under 7 headings" in result.stdout
    found = re.findall(r"(\w+).txt:(\d+): warning: (lost|glued|duplicate|dangling)", result.stderr)
    assert found == [
        ("mages", "28", "glued"),
        ("mages", "48", "duplicate"),
        ("mages", "134", "lost"),
        ("reforge", "31", "lost"),
        ("reforge", "91", "lost"),
    ]
    verdicts = [ruling.wording().verdict for ruling in Base(empty.root).rulings.values()]
    assert [sum(card in text for text in verdicts) for card in ("Fendre", "Changenuage")] == [4, 4]
    empty("check")
