"""Reading and rewriting kb/answer/weights.yaml, whose comments explain each signal."""

import re
from pathlib import Path

from kb.answer.index.lexicon_tables import WEIGHTS_FILE
from kb.answer.records import Weights
from kb.files.yaml_tree import read_own_yaml

_BY_HAND = "[by hand]"
_WEIGHT = re.compile(r"  (\w+): (\S+)(?:  # (.*))?")


def fitted_signs() -> dict[str, dict[str, str]]:
    """By group and signal."""
    listed = read_own_yaml(Path(__file__).with_name("fitted.yaml"))
    return {
        group: {signal: sign for sign, signals in by_sign.items() for signal in signals}
        for group, by_sign in listed.items()
    }


def with_weights(text: str, weights: Weights) -> str:
    """The file's text with these values, and a mark on each that the fit does not set."""
    signs, group, lines = fitted_signs(), "", []
    for line in text.splitlines():
        if re.fullmatch(r"\w+:", line):
            group = line.removesuffix(":")
        elif match := _WEIGHT.fullmatch(line):
            name, comment = match[1], (match[3] or "").removeprefix(_BY_HAND)
            mark = "" if name in signs.get(group, ()) else _BY_HAND
            comment = f"{mark} {comment.strip()}".strip()
            line = f"  {name}: {weights[group][name]:g}" + (f"  # {comment}" if comment else "")
        lines.append(line)
    return "\n".join([*lines, ""])


def write_weights(weights: Weights) -> None:
    WEIGHTS_FILE.write_text(with_weights(WEIGHTS_FILE.read_text("utf-8"), weights), "utf-8")
