import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from kb.store.base import Base

QUESTION = "Le Bœuf moussu engagé par « {T} » : dort-il ?"
VERDICT = 'Oui : "il dort" #1, même l\'hiver.'


def saved(kb, ruling_id):
    return Base(kb.root).rulings[ruling_id]


def typed(*lines):
    return "".join(f"{line}\n" for line in lines)


def test_options_add_a_ruling_that_is_found_at_once_and_marked_for_the_other_language(tiny):
    options = ("--question", QUESTION, "--verdict", VERDICT, "--author", "Tester")
    (added,) = tiny.json("add", *options, "--cite", "700.1b", "--card", "boeuf moussu")
    ruling = saved(tiny, added["id"])
    assert (ruling.wordings["fr"].question, ruling.wordings["fr"].verdict) == (QUESTION, VERDICT)
    assert (str(ruling.cites[0].rule), ruling.cites[0].heading) == (
        "cr@2020-01-02:700.1b",
        "Endings",
    )
    assert (ruling.cards[0].name, ruling.author, ruling.topic) == ("Mossback Ox", "Tester", "local")
    (reply,) = tiny.json("ask", QUESTION, "--lang", "en", status=None)
    assert reply["answers"][0]["id"] == ruling.id
    assert reply["answers"][0]["notices"] == ["Available in French only."]

    before = tiny.files()
    advice = tiny("add", *options, "--dry-run", "--lang", "fr").stderr
    assert f"doublon possible de {ruling.id}" in advice
    assert "--card : Mossback Ox" in advice
    assert tiny.files() == before


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (("--cite", "702.99"), "no rule cr:702.99"),
        (("--cite", "flying"), "not a rule reference"),
        (("--id", "heron-over-ox"), "is taken"),
        (("--id", "../x"), "cannot be an id"),
        (("--twin", "heron-over-oz"), "did you mean 'heron-over-ox'"),
        (("--date", "02/01/2020"), "YYYY-MM-DD"),
        (("--verdict", " "), "lacks a question or a verdict"),
    ],
)
def test_a_bad_option_is_refused_and_nothing_is_written(tiny, option, message):
    before = tiny.files()
    refusal = tiny("add", "--question", "Why?", "--verdict", "So.", *option, status=2)
    assert message in refusal.stderr
    assert tiny.files() == before


def test_a_ruling_that_does_not_load_still_holds_its_id(empty):
    path = empty.write("rulings/local.yaml", "rulings:\n  - id: wings\n    notes: [unfinished]\n")
    options = ("add", "--question", "Wings?", "--verdict", "Two.")
    assert "is taken" in empty(*options, "--id", "wings", status=2).stderr
    assert "kb check" in empty("add", "--edit", "wings", status=2).stderr
    assert "unfinished" in path.read_text()


def test_prompts_suggest_and_an_interrupted_draft_is_resumed(tiny):
    question = "Does a second pair of wings help Paper Heron?"
    before = tiny.files()
    cut = tiny("add", input=typed(question, "", "No.", "One pair", "is enough."), status=1)
    assert "Your draft is kept" in cut.stderr
    assert tiny.files() == before

    french = ("Deux paires d'ailes ?", "Non.", "", "")
    answers = ("y", "", "", "702.99", "1", "", *french, "Tester", "", "Our birds", "wings", "y")
    resumed = tiny("add", input=typed(*answers))
    assert "cr:702.2b A second pair of wings" in resumed.stdout
    first_offered = re.search(r" 1\. cr:(\S+)", resumed.stdout)[1]
    assert "no rule cr:702.99" in resumed.stderr
    ruling = saved(tiny, "wings")
    assert ruling.wording("en").question == question
    assert ruling.wording("en").explanation == "One pair\nis enough."
    assert (ruling.wording("fr").verdict, ruling.topic) == ("Non.", "our-birds")
    assert (ruling.cites[0].rule.number, ruling.cards[0].name) == (first_offered, "Paper Heron")
    assert "Resume" not in tiny("add", input="", status=1).stdout

    alike = tiny("add", "--lang", "fr", input=typed("Un héron arrête un bœuf ?"), status=1)
    assert "doublon possible de heron-over-ox" in alike.stderr
    assert "Le verdict, en une ligne" in alike.stdout


def test_ctrl_c_keeps_even_the_line_being_typed(empty):
    pytest.importorskip("readline")
    terminal, inside = os.openpty()
    command = [sys.executable, "-m", "kb", "--base", empty.root, "add"]
    process = subprocess.Popen(
        command,
        stdin=inside,
        stdout=inside,
        stderr=inside,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(inside)
    shown = b""
    while b"> " not in shown:
        shown += os.read(terminal, 1000)
    os.write(terminal, b"Can an ox")
    while b"Can an ox" not in shown:
        shown += os.read(terminal, 1000)
    # Readline misses a signal that comes while it is echoing, as no typist's would.
    while process.poll() is None:
        process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
    os.close(terminal)
    assert "[Can an ox]" in empty("add", input="y\n", status=1).stdout


def test_editing_changes_only_what_is_given_and_withdraws_the_sign_off(tiny):
    tiny("review", "heron-over-ox", "--sign-off", "--by", "Tester")
    old = saved(tiny, "heron-over-ox")
    edit = tiny("add", "--edit", "heron-over-ox", "--lang", "en", "--verdict", "Never.")
    new = saved(tiny, "heron-over-ox")
    assert (new.wording("en").verdict, new.reviewed, new.history) == ("Never.", None, ())
    assert (new.wording("fr"), new.cites, new.author) == (old.wording("fr"), old.cites, "model")
    assert "check that the French still agrees" in edit.stderr
