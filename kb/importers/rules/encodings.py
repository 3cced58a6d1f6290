"""The encodings in which Wizards published some old editions; see encodings.yaml."""

from pathlib import Path

from kb.files.decoding import Decoded
from kb.files.yaml_tree import read_own_yaml
from kb.importers.rules.rulebook import effective_date, looks_like_rulebook
from kb.language.grammar import detect_language


def published_encoding(decoded: Decoded) -> str:
    """Empty for any other text, a translation of the same date, or a copy saved as Unicode."""
    if decoded.is_certain or not looks_like_rulebook(decoded.text):
        return ""
    if detect_language(decoded.text[:20_000]) != "en":
        return ""
    by_date: dict[str, str] = read_own_yaml(Path(__file__).with_name("encodings.yaml"))
    return by_date.get(effective_date(decoded.text), "")
