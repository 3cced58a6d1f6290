import os
import subprocess
import sys
from pathlib import Path

from tests import miniature

SCRIPT = Path(__file__).parent / "fixtures/released_script.py"
CARDS = [
    miniature.card("Paper Heron", "Flying", rulings=["A soggy heron with flying still sails."]),
    miniature.card("Morrow, Candle Keeper"),
    miniature.card("Morrow, Table Setter"),
]


def test_a_script_written_against_the_release_still_runs(tiny):
    tiny.load(miniature.atomic_cards(CARDS), name="cards.json")
    environment = os.environ | {"KB_BASE": str(tiny.root)}
    command = [sys.executable, SCRIPT, tiny.root]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (result.stderr, result.stdout) == ("", "done\n")
