"""The questions of evaluation/questions/. They are model-written and model-labelled."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from kb.model.languages import LANGUAGES

FOLDER = Path(__file__).with_name("questions")
FOLDS = 5
# The styles whose labellers read the cards’ own lines and official rulings.
_CARDS_READ = ("boards", "cards", "posts")


@dataclass(frozen=True)
class Question:
    id: str
    # The name of its file.
    style: str
    lang: str
    text: str
    cards: tuple[str, ...]
    # What alone would settle it: ids, rule numbers (the deciding one first) and fingerprints.
    rulings: tuple[str, ...]
    rules: tuple[str, ...]
    card_rulings: tuple[str, ...]
    # Rulings that would mislead.
    never: tuple[str, ...]
    # The named card whose own line settles it.
    deciding_card: str
    is_off_topic: bool

    @property
    def fold(self) -> int:
        """Both languages of a situation are left out of a fit together."""
        return zlib.crc32(self.id.encode()) % FOLDS

    @property
    def can_be_settled(self) -> bool:
        return bool(self.rulings or self.rules or self.card_rulings or self.deciding_card)

    def is_labelled_for(self, group: str) -> bool:
        """Whether an item of this kind that bears no label is known to be wrong."""
        if group == "rule_confidence":
            return bool(self.rules)
        return group == "confidence" or self.style in _CARDS_READ


def read_questions() -> list[Question]:
    questions = []
    for path in sorted(FOLDER.glob("*.jsonl")):
        for line in path.read_text("utf-8").splitlines():
            row = json.loads(line)
            lists = ("cards", "rulings", "rules", "card_rulings", "never")
            questions += [
                Question(
                    id=row["id"],
                    style=path.stem,
                    lang=lang,
                    text=row[lang],
                    deciding_card=row.get("deciding_card", ""),
                    is_off_topic=row.get("off_topic", False),
                    **{name: tuple(row.get(name, ())) for name in lists},
                )
                for lang in LANGUAGES
                if lang in row
            ]
    return questions
