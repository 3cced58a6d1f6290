"""What the last sync imported, so that the next one downloads only what has changed."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from kb.files import atomic


@dataclass(frozen=True)
class SyncRecord:
    url: str = ""
    sha256: str = ""
    conditions: Mapping[str, str] = field(default_factory=dict)
    # What the file became in the base. The record holds only while that is still there.
    imported: str = ""

    @staticmethod
    def read(path: Path) -> "SyncRecord":
        """Empty when missing or damaged, which only costs a download."""
        try:
            record = SyncRecord(**json.loads(path.read_bytes()))
            texts = (record.url, record.sha256, record.imported, *record.conditions.values())
        except (OSError, ValueError, TypeError, AttributeError):
            return SyncRecord()
        return record if all(isinstance(text, str) for text in texts) else SyncRecord()

    def write(self, path: Path) -> None:
        atomic.write_text(path, json.dumps(asdict(self)))
