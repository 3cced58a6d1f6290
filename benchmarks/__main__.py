"""Every benchmark, on a full base built afresh: `make bench`."""

import os
import tempfile
from pathlib import Path

from benchmarks import (
    abilities,
    answers,
    api,
    editions,
    posts,
    scaling,
    screens,
    sheets,
    site,
    speed,
    takeovers,
)
from benchmarks.processes import kb
from evaluation.full_base import POLICY_FILES, SHARED

if not (SHARED / "data").is_dir():
    raise SystemExit(f"The benchmarks need the real rules and cards in {SHARED / 'data'}.")

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    root = folder / "full"
    os.environ["KB_CACHE"] = str(folder / "cache")
    print("Speed (about five minutes)", flush=True)
    speed.compare(folder, root)
    # After the speed, whose baselines index no policy.
    kb(root, "import", *POLICY_FILES)
    parts = {
        "Answers": answers,
        "Screens": screens,
        "Cards": abilities,
        "API": api,
        "Editions": editions,
        "Site": site,
        "Posts": posts,
    }
    for title, command in parts.items():
        print(f"\n{title}", flush=True)
        command.main(["--base", str(root)], standalone_mode=False)
    print("\nTakeovers", flush=True)
    takeovers.main([], standalone_mode=False)
    print("\nScaling", flush=True)
    scaling.compare(folder)
    print("\nSheets", flush=True)
    sheets.compare(folder)
