"""What the importer knows of Wizards' wording. The patterns are in layout.yaml."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from kb.files.yaml_tree import read_own_yaml


@cache
def layout() -> dict[str, Any]:
    return dict(read_own_yaml(Path(__file__).with_suffix(".yaml")))


def is_whole(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, text, re.IGNORECASE) is not None


def name_of(patterns: Mapping[str, str], text: str) -> str:
    """The name of the first pattern that is the whole text; empty when none is."""
    return next((name for name, pattern in patterns.items() if is_whole(pattern, text)), "")
