"""Timing whole processes, and the data that the benchmarks run on."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from evaluation.full_base import SHARED


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def questions(name: str) -> list[str]:
    lines = (SHARED / f"questions/{name}.jsonl").read_text("utf-8").splitlines()
    return [" ".join(json.loads(line)["question"].split()) for line in lines]


# A child starts with its parent's peak memory, so a bare interpreter launches and measures it.
_LAUNCHER = """
import os, sys
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
seconds = usage.ru_utime + usage.ru_stime
print(os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss, file=sys.stderr)
"""


def python(*arguments: object, terminal: bool = False) -> Cost:
    """CPU time and peak memory of a new Python process, which a busy machine changes little."""
    ends = os.openpty() if terminal else ()
    command = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, arguments)]
    output = ends[1] if ends else subprocess.DEVNULL
    errors = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=True).stderr
    for end in ends:
        os.close(end)
    status, seconds, kilobytes = map(float, errors.split()[-3:])
    # 1 only says that an answer is not sure.
    if status not in (0, 1) or b"Traceback" in errors:
        raise SystemExit(f"{arguments} failed: {errors.decode()[-500:]}")
    return Cost(seconds, kilobytes / 1024)


def kb(root: Path, *arguments: object, terminal: bool = False) -> Cost:
    return python("-m", "kb", "--base", root, *arguments, terminal=terminal)


def in_turn(*costs: Cost) -> Cost:
    return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def median_seconds(costs: list[Cost]) -> float:
    return statistics.median(cost.seconds for cost in costs)
