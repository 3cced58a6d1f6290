"""Copies to hand out, so that a caller's edits never reach what we keep."""

import pickle
from typing import TypeVar

Value = TypeVar("Value")


def copied(value: Value) -> Value:
    """Several times faster than `copy.deepcopy`."""
    copy: Value = pickle.loads(pickle.dumps(value))
    return copy
