"""YAML in the house layout: prose as block scalars, so that `{T}`, ` #` and ` : ` are safe."""

from collections.abc import Mapping
from typing import Any

import yaml

from kb.files.decoding import from_system

_PROSE_FIELDS = frozenset({"question", "verdict", "explanation", "example", "text", "preamble"})
_INLINE_FIELDS = frozenset({"concepts", "twins", "languages"})
_WIDTH = 100


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def dump_yaml(data: Any, *, indent: int = 0) -> str:
    """Mappings, sequences, text and booleans. Empty fields are left out."""
    text: str = yaml.serialize(
        _node(data, ""), Dumper=_Dumper, allow_unicode=True, width=_WIDTH - indent
    )
    # The end-of-document marker has a line of its own; a text may end in three dots too.
    lines = [line for line in text.split("\n") if line != "..."]
    return "\n".join(" " * indent + line if line else line for line in lines)


def _node(value: Any, field: str) -> yaml.Node:
    if isinstance(value, Mapping):
        pairs = [(_node(key, ""), _node(item, key)) for key, item in value.items() if item]
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=False)
    if isinstance(value, list | tuple):
        items = [_node(item, "") for item in value]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=field in _INLINE_FIELDS)
    if isinstance(value, int):
        kind = "bool" if isinstance(value, bool) else "int"
        return yaml.ScalarNode(f"tag:yaml.org,2002:{kind}", str(value).lower())
    # A file's name may be recorded, and YAML cannot hold bytes that are not text.
    value = from_system(value)
    style = "|" if "\n" in value else ">" if field in _PROSE_FIELDS else None
    if any(character in value for character in "\x85\u2028\u2029"):
        style = '"'
    return yaml.ScalarNode("tag:yaml.org,2002:str", value, style=style)
