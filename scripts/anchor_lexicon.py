"""Rewrites the lexicon's anchors: `python scripts/anchor_lexicon.py BASE`.

Run it after giving the lexicon a rule number that it did not have. The base's current rules must
be the edition in whose numbering the lexicon is written.
"""

import sys
from pathlib import Path

from kb.editions.citations import cite
from kb.files.yaml_tree import yaml_files
from kb.files.yaml_writing import dump_yaml
from kb.language.vocabulary import BUNDLED_LEXICON, read_lexicon
from kb.model.numbers import sort_key
from kb.model.references import OFFICIAL_SET, EditionRef
from kb.store.base import Base

HEADER = """\
# Written by scripts/anchor_lexicon.py: the fingerprint and heading of each rule number in the
# lexicon, so that its knowledge follows the rules when they are renumbered.
"""

edition = Base(Path(sys.argv[1])).require_edition(EditionRef(OFFICIAL_SET))
numbers = sorted(read_lexicon(yaml_files(BUNDLED_LEXICON), []).rule_numbers(), key=sort_key)
citations = {number: cite(edition, number) for number in numbers}
anchors = {number: f"{cited.fingerprint} {cited.heading}" for number, cited in citations.items()}
text = HEADER + dump_yaml({"anchors": {str(edition.ref): anchors}})
(BUNDLED_LEXICON / "anchors.yaml").write_text(text, "utf-8")
