"""An entry's record, read from its segment only if a question comes to consider that entry."""

from collections.abc import Callable, Iterator, Mapping

from kb.answer.records import EntryRecord

# The fields that every question reads of every entry, as most entries have them.
USUAL: Mapping[str, object] = {"only_with": [], "about_cards": [], "section": "", "rel": ""}


def unusual(record: EntryRecord) -> dict[str, object]:
    fields: Mapping[str, object] = record
    return {name: fields[name] for name, value in USUAL.items() if fields[name] != value}


class LazyRecord(Mapping[str, object]):
    __slots__ = ("_id", "_known", "_read")

    def __init__(
        self,
        entry_id: str,
        unusual: Mapping[str, object] | None,
        read: Callable[[str], EntryRecord],
    ) -> None:
        self._id, self._read = entry_id, read
        self._known = {**USUAL, **unusual} if unusual else USUAL

    def __getitem__(self, name: str) -> object:
        if name not in self._known:
            if name == "id":
                return self._id
            self._known = self._read(self._id)
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read(self._id))

    def __len__(self) -> int:
        return len(self._read(self._id))
