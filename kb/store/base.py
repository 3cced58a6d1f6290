"""A base: a folder of YAML, read lazily."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kb.files import atomic
from kb.files.fields import is_date
from kb.files.locations import JOURNAL_FILE, cache_folder, signature
from kb.files.suggestions import suggestion
from kb.files.yaml_tree import yaml_files
from kb.language.folding import name_key
from kb.model.errors import KbError, NotFoundError, Place, Problem
from kb.model.progress import SILENT, Progress
from kb.model.references import OFFICIAL_SET, RESERVED_SET_NAMES, UNDATED, EditionRef, is_name
from kb.model.rules import FAN_ROLE, ROLES, RULES_ROLE, Edition
from kb.model.rulings import CardCitation, Ruling, Topic
from kb.store.card_store import CardStore
from kb.store.layout import CARDS_FILE, require_settings_file
from kb.store.links import refuse_links
from kb.store.locking import finish_commit, locked
from kb.store.rule_files import read_edition, read_role
from kb.store.ruling_files import joined, read_topic
from kb.store.settings import read_settings


class Base:
    """Each part is read once, when first needed; open the base again to see later changes.

    A faulty entry is left out and recorded in `problems`, so that the rest still answers.
    """

    def __init__(self, root: Path, progress: Progress = SILENT) -> None:
        self.root = root
        self.progress = progress
        self.problems: list[Problem] = []
        settings = require_settings_file(root)
        refuse_links(root)
        if not finish_commit(root):
            cause = "a change to several files was cut short, and cannot be finished"
            remedy = "run `kb check` with the right to write in the base"
            self.problems.append(Problem(Place(root / JOURNAL_FILE), cause, remedy))
        self.settings = read_settings(settings, self.problems)
        self.cards = CardStore(root / CARDS_FILE)
        self._editions: dict[EditionRef, Edition | None] = {}
        self._roles: dict[str, str] = {}

    def reopened(self) -> "Base":
        return Base(self.root, self.progress)

    @property
    def error_count(self) -> int:
        """The problems met so far, warnings aside."""
        return sum(not problem.warning for problem in self.problems)

    @cached_property
    def cache(self) -> Path:
        return cache_folder(self.root)

    def mention_old_cards(self) -> None:
        """Once for each base."""
        said = self.cache / "old-cards-mentioned"
        if not said.exists() and len(self.cards) and not self.cards.date:
            said.touch()
            self.progress.notice("Importing the cards again (`kb sync --force`) adds legalities.")

    @cached_property
    def edition_folders(self) -> dict[EditionRef, Path]:
        """Every edition, by set and oldest first. An undated one comes before the dated ones."""
        found: dict[EditionRef, Path] = {}
        for name, folder in atomic.subfolders(self.root / "rules").items():
            if not is_name(name) or name in RESERVED_SET_NAMES:
                remedy = "rename the folder, with a-z, 0-9 and hyphens"
                self.problems.append(Problem(Place(folder), f"'{name}' cannot name a set", remedy))
                continue
            if yaml_files(folder):
                found[EditionRef(name, UNDATED)] = folder
            for date, dated in sorted(atomic.subfolders(folder).items()):
                if is_date(date):
                    found[EditionRef(name, date)] = dated
        return found

    def folder_for(self, ref: EditionRef) -> Path:
        """Where an edition is written."""
        folder = self.root / "rules" / ref.set
        return folder if ref.date == UNDATED else folder / ref.date

    @property
    def set_names(self) -> list[str]:
        return list(dict.fromkeys(ref.set for ref in self.edition_folders))

    def editions_of(self, set_name: str) -> list[EditionRef]:
        return [ref for ref in self.edition_folders if ref.set == set_name]

    def in_effect(self, set_name: str, date: str = "") -> EditionRef | None:
        """The newest edition already in effect on a date, by default today."""
        date = date or datetime.date.today().isoformat()
        past = [
            ref for ref in self.editions_of(set_name) if ref.date == UNDATED or ref.date <= date
        ]
        return past[-1] if past else None

    def current(self, set_name: str) -> EditionRef | None:
        """The edition in effect or, when there are only future ones, the first of them."""
        return self.in_effect(set_name) or next(iter(self.editions_of(set_name)), None)

    def edition(self, ref: EditionRef) -> Edition | None:
        """A reference with no date means the current edition."""
        dated = ref if ref.date else self.current(ref.set)
        if dated is None or dated not in self.edition_folders:
            return None
        if dated not in self._editions:
            self._editions[dated] = self._read_edition(dated)
        return self._editions[dated]

    def _read_edition(self, ref: EditionRef) -> Edition | None:
        """Starts again if an import swaps its folder meanwhile, so as never to mix two texts."""
        while folder := self.edition_folders.get(ref):
            problems: list[Problem] = []
            before = signature([folder])
            with suppress(FileNotFoundError):
                edition = read_edition(ref, folder, problems)
                if folder.exists() and signature([folder]) == before:
                    self.problems += problems
                    return edition
            del self.edition_folders
        return None

    def edition_before(self, ref: EditionRef) -> Edition | None:
        editions = self.editions_of(ref.set)
        return next(map(self.edition, reversed(editions[: editions.index(ref)])), None)

    def require_edition(self, ref: EditionRef) -> Edition:
        if edition := self.edition(ref):
            return edition
        if (ref if ref.date else self.current(ref.set)) in self.edition_folders:
            raise KbError(f"the set.yaml of {ref} is missing or faulty; run `kb check`")
        known = ", ".join(str(known).removesuffix(f"@{UNDATED}") for known in self.edition_folders)
        remedy = "run `kb sync` or `kb import`" if self.is_official(ref.set) else "check the name"
        raise NotFoundError(f"{ref} is not in this base (it has: {known or 'no set'}); {remedy}")

    def role(self, set_name: str) -> str:
        """Known for Wizards' own sets even before they are imported."""
        if set_name not in self._roles:
            current = self.current(set_name)
            self._roles[set_name] = read_role(
                set_name, self.edition_folders[current] if current else None
            )
        return self._roles[set_name]

    def is_official(self, set_name: str) -> bool:
        return self.role(set_name) != FAN_ROLE

    def sets_with_role(self, *roles: str) -> list[Edition]:
        """Their current editions, role by role."""
        names = sorted(self.set_names, key=lambda name: name != self.rules_set)
        wanted = (name for role in roles for name in names if self.role(name) == role)
        return [edition for name in wanted if (edition := self.edition(EditionRef(name)))]

    @property
    def current_editions(self) -> list[Edition]:
        return self.sets_with_role(*ROLES)

    @cached_property
    def rules_set(self) -> str:
        """The set that a bare rule number is first taken to be of."""
        names = [name for name in self.set_names if self.role(name) == RULES_ROLE]
        return names[0] if names and OFFICIAL_SET not in names else OFFICIAL_SET

    @property
    def official_rules(self) -> Edition | None:
        """The current rules of the game."""
        return self.edition(EditionRef(self.rules_set))

    @property
    def topic_files(self) -> list[Path]:
        folder = self.root / "rulings"
        nested = (path for sub in atomic.subfolders(folder).values() for path in yaml_files(sub))
        return [*yaml_files(folder), *nested]

    @cached_property
    def topics(self) -> dict[str, Topic]:
        """Each with the rulings filed under it, so that a ruling is in only one."""
        topics: dict[str, Topic] = {}
        for path in self.topic_files:
            if topic := read_topic(path, self.problems):
                topics[topic.id] = joined(topics[topic.id], topic) if topic.id in topics else topic
        return topics

    def whole_topic(self, name: str) -> Topic:
        """What `topic:NAME` means: its rulings, and those that have moved out of it."""
        if name not in self.topics:
            remedy = suggestion(name, self.topics, "`kb list --topics` shows them")
            raise NotFoundError(f"there is no topic '{name}'; {remedy}")
        topic = self.topics[name]
        moved = filter(None, map(self.rulings.get, topic.moved))
        rulings = {ruling.id: ruling for ruling in (*moved, *topic.rulings)}
        return replace(topic, rulings=tuple(rulings.values()))

    def is_in_topic(self, ruling: Ruling, name: str) -> bool:
        return ruling.topic == name or (
            name in self.topics and ruling.id in self.topics[name].moved
        )

    def file_of_topic(self, name: str) -> Path:
        """Where a new ruling of this topic is written."""
        if name in self.topics:
            return self.topics[name].place.path
        path = self.root / "rulings" / f"{name}.yaml"
        # A file of that name may say that it holds another topic.
        is_taken = path.exists() and read_topic(path, []) is not None
        return path.parent / name / path.name if is_taken else path

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        rulings: dict[str, Ruling] = {}
        for ruling in (ruling for topic in self.topics.values() for ruling in topic.rulings):
            first = rulings.setdefault(ruling.id, ruling)
            if first is not ruling:
                cause = f"duplicate id '{ruling.id}' (first at {first.place})"
                remedy = "give one of them another id, or run `kb update` if one was cut short"
                self.problems.append(Problem(ruling.place, cause, remedy))
        return rulings

    @cached_property
    def cited_cards(self) -> dict[str, CardCitation]:
        """The first citation of each card, by the key of its English and French names."""
        cards = [card for ruling in self.rulings.values() for card in ruling.cards]
        return {name_key(name): c for c in reversed(cards) for name in (c.french, c.name) if name}

    @contextmanager
    def writing(self) -> Iterator["Base"]:
        """Waits for other writers, then yields the base as it is now. Readers never wait."""
        with locked(self.root, self.progress):
            yield self.reopened()
