"""What can be said of a line of card text, as traits.yaml and overrides.yaml define it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kb.files.yaml_tree import read_own_yaml
from kb.model.languages import LANGUAGES

GROUPS = ("kinds", "traits", "layers", "details", "overrides")


@dataclass(frozen=True)
class Mark:
    name: str
    group: str
    # By language.
    label: Mapping[str, str]
    # What explains it: rule numbers, the main one first, and the id of a ruling.
    rules: tuple[str, ...]
    ruling: str
    concepts: tuple[str, ...]
    kinds: tuple[str, ...]
    # The part of the line that its patterns are tried on.
    part: str
    any: tuple[str, ...]
    none: tuple[str, ...]
    # By kind: a pattern that must not be anywhere on the card's face.
    none_on_face: Mapping[str, str]
    # More of `none`, for the editions whose rule holds a certain word.
    if_rule_says: str
    then_none: tuple[str, ...]


@cache
def marks() -> dict[str, Mark]:
    folder = Path(__file__).parent
    listed = read_own_yaml(folder / "traits.yaml") | read_own_yaml(folder / "overrides.yaml")
    keywords = rf"(?:{listed['keywords']})\b"
    return {
        name: Mark(
            name=name,
            group=group,
            label={lang: fields[lang] for lang in LANGUAGES},
            rules=tuple(fields.get("rules") or [fields["rule"]]),
            ruling=fields["ruling"],
            concepts=tuple(fields.get("concepts", ())),
            kinds=tuple(fields.get("kinds", ())),
            part=fields.get("in", "line" if group == "overrides" else "effect"),
            any=tuple(
                pattern.replace("{keyword}", keywords).replace("{grants}", listed["grants"])
                for pattern in fields.get("any", ())
            ),
            none=tuple(fields.get("none", ())),
            none_on_face=fields.get("none_on_face", {}),
            if_rule_says=fields.get("if_rule_says", ""),
            then_none=tuple(fields.get("then_none", ())),
        )
        for group in GROUPS
        for name, fields in listed[group].items()
    }
