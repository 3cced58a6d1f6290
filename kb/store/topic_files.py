"""The file that a new ruling is written to. A very large topic goes on in further files."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from kb.model import limits
from kb.model.rulings import Ruling
from kb.store.base import Base
from kb.store.ruling_files import ruling_fields


class TopicFiles:
    def __init__(self, base: Base, titles: Mapping[str, Mapping[str, str]]) -> None:
        self._base, self._titles = base, titles
        # By topic: the number of the file being filled, its path, and about how large it will be.
        self._open: dict[str, tuple[int, Path, int]] = {}
        # What each file starts with, if it has to be created.
        self.headers: dict[Path, dict[str, Any]] = {}

    def file_for(self, ruling: Ruling) -> Path:
        topic = ruling.topic
        number, path, size = self._open.get(topic) or self._last(topic)
        if size > limits.TOPIC_FILE_BYTES:
            number = next(n for n in count(number + 1) if not self._part(topic, n).exists())
            path, size = self._part(topic, number), 0
            self.headers[path] = {"topic": topic}
        self._open[topic] = number, path, size + len(repr(ruling_fields(ruling)).encode())
        return path

    def _last(self, topic: str) -> tuple[int, Path, int]:
        number, path = 1, self._base.file_of_topic(topic)
        title = self._titles.get(topic) or topic.replace("-", " ").capitalize()
        self.headers[path] = {"title": title}
        stored = self._base.topics[topic].rulings if topic in self._base.topics else ()
        files = {ruling.place.path for ruling in stored}
        while self._part(topic, number + 1) in files:
            number += 1
            path = self._part(topic, number)
        return number, path, path.stat().st_size if path.exists() else 0

    def _part(self, topic: str, number: int) -> Path:
        return self._base.root / "rulings" / topic / f"part-{number:03}.yaml"
