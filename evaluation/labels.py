"""The questions of evaluation/questions/. They are model-written and model-labelled."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from kb.answer.records import EntryRecord
from kb.model.languages import LANGUAGES

FOLDER = Path(__file__).with_name("questions")
FOLDS = 5
# The styles whose labellers read the cards' own lines; those who judged official rulings strictly.
_LINES_READ = ("boards", "cards", "posts", "threads")
_CARD_RULINGS_READ = ("threads",)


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
    # Of tournament policy; `jar` stands for any of its sections.
    sections: tuple[str, ...]

    @property
    def fold(self) -> int:
        """Both languages of a situation are left out of a fit together."""
        return zlib.crc32(self.id.encode()) % FOLDS

    @property
    def can_be_settled(self) -> bool:
        return bool(
            self.rulings or self.rules or self.card_rulings or self.deciding_card or self.sections
        )

    def is_labelled_for(self, group: str) -> bool:
        """Whether an item of this kind that bears no label is known to be wrong."""
        if group == "rule_confidence":
            return bool(self.rules)
        if group == "card_ruling_confidence":
            return self.style in _CARD_RULINGS_READ
        return group == "confidence" or self.style in _LINES_READ

    def is_settled_by(self, entry: EntryRecord) -> bool:
        return entry["id"] in self.rulings or self.falls_under(entry["section"])

    def falls_under(self, section: str) -> bool:
        return section in self.sections or section.partition(":")[0] in self.sections


def read_questions() -> list[Question]:
    questions = []
    for path in sorted(FOLDER.glob("*.jsonl")):
        for line in path.read_text("utf-8").splitlines():
            row = json.loads(line)
            lists = ("cards", "rulings", "rules", "card_rulings", "never", "sections")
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
