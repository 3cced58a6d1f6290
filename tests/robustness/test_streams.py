"""The real process, in an old locale or with nobody reading its output."""

import json
import os
import subprocess
import sys

import pytest

from tests import miniature
from tests.robustness.club import MORE_CARDS, REVISED_RULES

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def run(kb, *arguments, env=ASCII_LOCALE, **streams):
    command = [sys.executable, "-m", "kb", "--base", kb.root, *arguments]
    return subprocess.run(command, env=os.environ | env, **PIPES | streams)


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_french_arguments_and_output_survive_an_ascii_locale(club, encoding):
    shown = run(club, "show", "Bœuf moussu".encode(encoding), "--json")
    assert json.loads(shown.stdout.decode())["french_name"] == "Bœuf moussu"
    verdict = "Sûrement pas : l’été, il dort."
    edited = run(
        club, "add", "--edit", "ox-ladder", "--lang", "fr", "--verdict", verdict.encode(encoding)
    )
    assert verdict in edited.stdout.decode()
    assert club.json("show", "ox-ladder", "--lang", "fr")[0]["verdict"] == verdict


def test_a_file_name_in_an_old_encoding_does_not_damage_the_base(club):
    name = os.fsdecode("été".encode("cp1252"))
    post = "Summer\n\n1. Frogs\n\n1.1 A frog naps.\n\n1.2 A toad naps.\n\n1.3 A newt naps.\n"
    club.load(post, "--set", "summer", name=f"{name}.txt")
    club.write(
        f"rulings/{name}.yaml",
        "rulings:" + miniature.topic(miniature.ruling("sun")).partition("rulings:")[2],
    )
    assert club.json("show", "summer:1.1")[0]["source"] == "été.txt"
    assert club.json("show", "sun")[0]["topic"] == "ete"
    assert "sun" in [hit["id"] for hit in club.json("search", "heron")]
    club("build")


def test_a_closed_pipe_ends_a_listing_quietly(club, closed_pipe):
    result = run(club, "list", "rulings", stdout=closed_pipe)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_closed_pipe_does_not_cut_an_import_short(club, closed_pipe):
    files = club.write("../cards.json", MORE_CARDS), club.write("../rules.txt", REVISED_RULES)
    result = run(club, "import", *files, "--replace", stdout=closed_pipe, stderr=closed_pipe)
    assert result.returncode == 0
    assert club.json("show", "Tin Frog")[0]["text"] == "Hop."
    assert club.json("show", "cr:700.1a")[0]["text"] == "A witch gives up."


def test_a_closed_pipe_does_not_turn_a_failed_check_into_a_success(club, closed_pipe):
    (club.root / "questions.yaml").unlink()
    club.write("rulings/faulty.yaml", "[")
    result = run(club, "check", stdout=closed_pipe)
    assert (result.returncode, result.stderr) == (1, b"")


def test_a_command_started_with_no_standard_streams_does_its_work(club):
    result = run(club, "review", "ox-ladder", "--sign-off", preexec_fn=lambda: os.closerange(0, 3))
    assert result.returncode == 0
    assert club.json("show", "ox-ladder")[0]["reviewed"]["by"] == "Test author"


def test_output_to_a_full_disk_is_an_error(club):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        result = run(club, "list", "rulings", stdout=full)
    assert result.returncode == 2
    assert result.stderr.decode().splitlines() == [
        "kb: No space left on device; check the path, its rights and disk space"
    ]
