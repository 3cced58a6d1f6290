"""The file that a new ruling is written to. A very large topic goes on in further files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kb.model import limits
from kb.model.rulings import Ruling
from kb.store.base import Base
from kb.store.ruling_files import read_topic, ruling_fields


class TopicFiles:
    def __init__(self, base: Base, titles: Mapping[str, Mapping[str, str]]) -> None:
        self._base, self._titles = base, titles
        # By topic: the file being filled, and about how large it will be.
        self._open: dict[str, tuple[Path, int]] = {}
        # What each file starts with, if it has to be created.
        self.headers: dict[Path, dict[str, Any]] = {}

    def file_for(self, ruling: Ruling) -> Path:
        topic = ruling.topic
        path, size = self._open.get(topic) or self._first(topic)
        if size > limits.TOPIC_FILE_BYTES:
            path, size = self._further(topic)
        self._open[topic] = path, size + len(repr(ruling_fields(ruling)).encode())
        return path

    def _first(self, topic: str) -> tuple[Path, int]:
        path = self._base.file_of_topic(topic)
        title = self._titles.get(topic) or topic.replace("-", " ").capitalize()
        self.headers[path] = {"title": title}
        return path, _size(path)

    def _further(self, topic: str) -> tuple[Path, int]:
        number = 1
        while True:
            number += 1
            path = self._base.root / "rulings" / topic / f"part-{number:03}.yaml"
            if path in self.headers or _size(path) > limits.TOPIC_FILE_BYTES:
                continue
            if not path.exists() or ((found := read_topic(path, [])) and found.id == topic):
                self.headers[path] = {"topic": topic}
                return path, _size(path)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
