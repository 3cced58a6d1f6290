"""Rewrites the lexicon's anchors: `make anchors BASE=DIR`.

Run it after giving the lexicon a rule number that it did not have. The base must hold the edition
in whose numbering the lexicon is written, and the later one for the rules that it added.
"""

import sys
from pathlib import Path

from kb.editions.citations import cite
from kb.files.yaml_writing import dump_yaml
from kb.language.vocabulary import BUNDLED_LEXICON, GENERATED, bundled_files, read_lexicon
from kb.model.numbers import sort_key
from kb.model.references import EditionRef
from kb.store.base import Base

NUMBERING = EditionRef("cr", "2026-04-17")
ADDITIONS = EditionRef("cr", "2026-08-07")
HEADER = """\
# Written by `make anchors`: the fingerprint and heading of each rule number in the
# lexicon, so that its knowledge follows the rules when they are renumbered.
"""

base = Base(Path(sys.argv[1]))
first, later = map(base.require_edition, (NUMBERING, ADDITIONS))
anchors: dict[str, dict[str, str]] = {}
for number in sorted(read_lexicon(bundled_files(), []).rule_numbers(), key=sort_key):
    edition = first if number in first.rules else later
    cited = cite(edition, number)
    anchors.setdefault(str(edition.ref), {})[number] = f"{cited.fingerprint} {cited.heading}"
text = HEADER + dump_yaml({"anchors": anchors})
(BUNDLED_LEXICON / GENERATED / "anchors.yaml").write_text(text, "utf-8")
