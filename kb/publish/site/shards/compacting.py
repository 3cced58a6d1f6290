"""Rows in the form that compresses best. site/js/expanding.js undoes all of it."""

import os.path
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Any

from kb.answer.records import CardRecord

# The characters that a script's string holds as they are. A number ends with one of the first half.
_DIGITS = [chr(code) for code in range(ord("#"), ord("~")) if chr(code) != "\\"]
_BASE = len(_DIGITS) // 2
_LEAST_SHARED = 0.3
_FEW_TEXTS = 100
_MOST_FIELDS = 40
_MOST_IN_A_TUPLE = 8
# In place of a field that the rest of its record implies.
_IMPLIED = 0

# Each document that has a term, in order, and how often, in tenths.
Counts = list[tuple[int, int]]


def numbers(values: Iterable[int]) -> str:
    return "".join(_DIGITS[value] if value < _BASE else _long_number(value) for value in values)


def _long_number(value: int) -> str:
    rest, last = divmod(value, _BASE)
    digits = _DIGITS[last]
    while rest:
        rest, digit = divmod(rest, _BASE)
        digits = _DIGITS[_BASE + digit] + digits
    return digits


def gaps(rising: Iterable[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *rising])]


def texts(values: Sequence[str]) -> object:
    """How much of each repeats the one before and the rest of it, if that is much."""
    shared = [os.path.commonprefix(pair) for pair in pairwise(["", *values])]  # noqa: RUF071
    # Python and JavaScript do not count all other characters alike.
    lengths = [len(start) if start.isascii() else 0 for start in shared]
    if sum(lengths) <= _LEAST_SHARED * sum(map(len, values)):
        return list(values)
    rests = [value[length:] for value, length in zip(values, lengths, strict=True)]
    return {"shared": numbers(lengths), "rests": rests}


def columns(values: Sequence[Any]) -> object:
    """Any JSON values, with like next to like: the same field of every record, and so on down."""
    kinds = set(map(type, values))
    if kinds == {int} and min(values) >= 0:
        return numbers(values)
    if kinds == {str} and len(set(values)) == len(values) > _FEW_TEXTS:
        return texts(values)
    if kinds == {dict} and len(names := dict.fromkeys(chain(*values))) <= _MOST_FIELDS:
        # A shape keeps the order of fields, on which sums and lists depend.
        shapes = {shape: place for place, shape in enumerate(dict.fromkeys(map(tuple, values)))}
        places = {name: place for place, name in enumerate(names)}
        return {
            "names": list(names),
            "shapes": [numbers(map(places.__getitem__, shape)) for shape in shapes],
            "of": numbers(shapes[tuple(value)] for value in values),
            "fields": [columns([one[name] for one in values if name in one]) for name in names],
        }
    if kinds == {list} and any(values):
        if _are_tuples(values):
            return {"tuples": [columns(column) for column in zip(*values, strict=True)]}
        return {"sizes": numbers(map(len, values)), "items": columns([*chain(*values)])}
    return list(values)


def _are_tuples(lists: Sequence[list[Any]]) -> bool:
    size = len(lists[0])
    return len(lists) > 1 and 1 < size <= _MOST_IN_A_TUPLE and all(len(o) == size for o in lists)


def postings(rows: Sequence[Counts]) -> dict[str, str]:
    """Counts and not weights: they are smaller, and one edit moves every weight a little."""
    return {
        "holders": numbers(map(len, rows)),
        "gaps": numbers(gap for row in rows for gap in gaps(document for document, _ in row)),
        "counts": numbers(count for row in rows for _, count in row),
    }


def lean_card(name: str, record: CardRecord, data_date: str) -> dict[str, Any]:
    """A card's record says its name and its text several times."""
    view = record["view"]
    faces = view["faces"]
    lines = [line for face in faces for line in face["text"].split("\n")]
    lean = _without(
        view,
        id=f"card:{name}",
        name=name,
        text="\n//\n".join(face["text"] for face in faces),
        french_name=" // ".join(face["name"] for face in view["french_printed"]),
        data_date=data_date,
    )
    lean["faces"] = [_without(face, name=name) for face in faces]
    lean["abilities"] = [
        {**ability, "text": lines.index(ability["text"])} if ability["text"] in lines else ability
        for ability in view["abilities"]
    ]
    lean["rulings"] = [_without(ruling, card=name) for ruling in view["rulings"]]
    plain = " ".join(face["text"].replace(face["name"], "") for face in faces)
    return _without(record, plain=plain) | {"view": lean}


def _without(record: Any, **implied: str) -> dict[str, Any]:
    same = (name for name, value in implied.items() if record.get(name) == value)
    return {**record, **dict.fromkeys(same, _IMPLIED)}
