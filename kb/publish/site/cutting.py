"""Cutting a sequence into runs whose ends stay where they are when an item changes."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import accumulate


def runs(names: Sequence[str], sizes: Sequence[int], most: int) -> Iterator[range]:
    """In order, each of at most `most` unless it is one item.

    A run that is too large is cut before the item whose name has the lowest hash. Filling each run
    in turn would instead move every later cut when one item grows.
    """
    hashes = [hashlib.sha256(name.encode(errors="replace")).digest() for name in names]
    totals = [0, *accumulate(sizes)]
    waiting = [range(len(names))] if names else []
    while waiting:
        run = waiting.pop()
        if len(run) == 1 or totals[run.stop] - totals[run.start] <= most:
            yield run
        else:
            cut = min(run[1:], key=hashes.__getitem__)
            waiting += (range(cut, run.stop), range(run.start, cut))
