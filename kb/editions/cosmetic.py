"""Whether an edit is only one of the rewordings that are known to change nothing."""

import re
from functools import cache
from pathlib import Path

from kb.editions.differences import Difference
from kb.files.yaml_tree import read_own_yaml
from kb.language.fingerprints import rule_words


def is_cosmetic(edit: Difference) -> bool:
    """In every language. An edit that cannot be shown to be so counts as a change of meaning."""
    return all(
        _plain(text) == _plain(" ".join(part.text(lang) for part in edit.new))
        for lang, text in edit.subject.texts.items()
    )


def _plain(text: str) -> list[str]:
    text = text.lower()
    for pattern, replacement in _rewordings():
        text = pattern.sub(replacement, text)
    return rule_words(text)


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    listed = read_own_yaml(Path(__file__).with_suffix(".yaml"))
    return [(re.compile(pattern), replacement) for pattern, replacement in listed]
