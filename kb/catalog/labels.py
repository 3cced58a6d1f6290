"""Interface text in both languages, from templates/text/AREA.yaml."""

from functools import cache

from kb.files.locations import bundled
from kb.files.yaml_tree import read_own_yaml
from kb.oracle.marks import Mark


@cache
def area_labels(area: str) -> dict[str, dict[str, str]]:
    labels: dict[str, dict[str, str]] = read_own_yaml(
        bundled("templates") / "text" / f"{area}.yaml"
    )
    return labels


def label(key: str, lang: str, **values: object) -> str:
    """`label("entry.fan_rule", "fr", set="…")` reads `fan_rule` in entry.yaml."""
    area, _, name = key.partition(".")
    return area_labels(area)[name][lang].format(**values)


def mark_label(mark: Mark, lang: str) -> str:
    words = mark.label[lang]
    return label("entry.overrides", lang, rule=words) if mark.group == "overrides" else words
