"""The families into which topics fall."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kb.files.yaml_tree import read_own_yaml
from kb.model.rulings import Family

NO_FAMILY = "other"


@cache
def families() -> Mapping[str, Family]:
    listed = read_own_yaml(Path(__file__).with_suffix(".yaml"))
    return {
        name: Family(name, dict(fields["title"]), (*fields["topics"], *fields.get("former", ())))
        for name, fields in listed.items()
    }
