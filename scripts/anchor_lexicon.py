"""Rewrites the lexicon's anchors: `make anchors BASE=DIR`.

Run it after giving the lexicon a rule number that it did not have. The base must hold the edition
in whose numbering the lexicon is written.
"""

import sys
from pathlib import Path

from kb.editions.citations import cite
from kb.files.yaml_writing import dump_yaml
from kb.language.vocabulary import BUNDLED_LEXICON, GENERATED, bundled_files, read_lexicon
from kb.model.numbers import sort_key
from kb.model.references import EditionRef
from kb.store.base import Base

NUMBERING = EditionRef("cr", "2026-08-07")
HEADER = """\
# Written by `make anchors`: the fingerprint and heading of each rule number in the
# lexicon, so that its knowledge follows the rules when they are renumbered.
"""

edition = Base(Path(sys.argv[1])).require_edition(NUMBERING)
numbers = sorted(read_lexicon(bundled_files(), []).rule_numbers(), key=sort_key)
citations = {number: cite(edition, number) for number in numbers}
anchors = {number: f"{cited.fingerprint} {cited.heading}" for number, cited in citations.items()}
text = HEADER + dump_yaml({"anchors": {str(edition.ref): anchors}})
(BUNDLED_LEXICON / GENERATED / "anchors.yaml").write_text(text, "utf-8")
