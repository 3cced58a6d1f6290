"""Adding a spreadsheet's rulings to a base: all of them, or none when a row has a problem."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from kb.catalog.catalog import Catalog
from kb.curate.imports.arrivals import import_proposals, warn_before_adding
from kb.curate.imports.options import UNKNOWN_AUTHOR, ImportOptions
from kb.curate.saving import faults_of, save_rulings, written_ids
from kb.curate.sheets.cited import CardCells, RuleCells
from kb.curate.sheets.ids import RowIds, asks
from kb.curate.sheets.rows import LOCALIZED_FIELDS, RowReader, row_of, with_item
from kb.importers.sheets.cells import as_text, cell_fault, cell_name
from kb.importers.sheets.sheet_file import Column, Sheet, meaning
from kb.importers.wording import excerpt
from kb.language.folding import slug
from kb.language.grammar import load_grammar
from kb.language.vocabulary import alternatives
from kb.model.errors import KbError, Place
from kb.model.languages import LANGUAGES
from kb.model.rulings import WORDING_FIELDS, Ruling
from kb.store.base import Base
from kb.store.ruling_files import read_topic

_DATE_FIELDS = ("date", "reviewed_on")
# These may hold a date or an amount. "" is a column of the sheet's own.
_FREE_FIELDS = ("", "notes", "source", *_DATE_FIELDS)
_MOST_PROBLEMS = 50
_MOST_ROWS_NAMED = 10


def import_sheets(base: Base, path: Path, sheets: list[Sheet], options: ImportOptions) -> str:
    rows = _Rows(base, path, options)
    base.progress.step(f"Reading {path.name}", sum(len(sheet.rows) for sheet in sheets))
    for sheet in sheets:
        rows.read(sheet)
    if problems := rows.problems:
        count = f"over {_MOST_PROBLEMS}" if rows.has_given_up else len(problems)
        summary = f"{path}: {count} problem(s), so nothing was imported"
        raise KbError("\n".join([summary, *problems[:_MOST_PROBLEMS]]))
    if not rows.seen:
        raise KbError(f"{path}: there is no row under the header; fill some in")
    for notice in rows.notices:
        base.progress.notice(notice)
    for text, labels in rows.advice.items():
        rest = f" and {len(labels) - _MOST_ROWS_NAMED} more" if labels[_MOST_ROWS_NAMED:] else ""
        base.progress.notice(f"{path}: {', '.join(labels[:_MOST_ROWS_NAMED])}{rest}: {text}")
    for warning in _loose_ends(base, rows.changed):
        base.progress.notice(f"{path}: {warning}")
    if options.propose:
        return import_proposals(base, path, rows.changed, rows.new_topics)
    warn_before_adding(base, rows.changed)
    save_rulings(base, rows.changed, rows.new_topics)
    replaced = sum(ruling.id in base.rulings for ruling in rows.changed)
    added, unchanged = len(rows.changed) - replaced, len(rows.seen) - len(rows.changed)
    return f"{path.name}: {added:,} rulings added, {replaced:,} replaced, {unchanged:,} unchanged"


def _loose_ends(base: Base, rulings: list[Ruling]) -> Iterator[str]:
    """What a later import or an addition to the lexicon may still supply."""
    ids = {*base.rulings, *(ruling.id for ruling in rulings)}
    known = Catalog(base).lexicon.concepts if any(r.concepts for r in rulings) else {}
    until = "`kb check` fails until it is added, or the cell corrected"
    for ruling in rulings:
        for name in (*ruling.twins, ruling.superseded_by):
            if name and name not in ids:
                yield f"{ruling.id} names {name}, which is not in the base; {until}"
        for name in (name for concept in ruling.concepts for name in alternatives(concept)):
            if name not in known:
                yield f"{ruling.id} names the concept {name}, which is not in the lexicon; {until}"


class _Rows:
    """What the rows would change in a base. Nothing is written here."""

    def __init__(self, base: Base, path: Path, options: ImportOptions) -> None:
        self._base, self._path, self._options = base, path, options
        self._ids = RowIds(base)
        self._read = partial(RowReader, rules=RuleCells(base), cards=CardCells(base))
        self._unreadable_ids = written_ids(base) - base.rulings.keys()
        self.problems: list[str] = []
        self.notices: dict[str, None] = {}
        # The rows that each warning is about.
        self.advice: dict[str, list[str]] = {}
        self.changed: list[Ruling] = []
        self.new_topics: dict[str, dict[str, str]] = {}
        # The row of each id.
        self.seen: dict[str, str] = {}

    @property
    def has_given_up(self) -> bool:
        return len(self.problems) > _MOST_PROBLEMS

    def read(self, sheet: Sheet) -> None:
        for number, cells in sheet.rows.items():
            if self.has_given_up:
                return
            label = f"row {number}" + (f" of '{sheet.name}'" if sheet.name else "")
            faults: list[str] = []
            typed, extras = self._typed(sheet.columns, cells, number, faults)
            try:
                self._take(typed, extras, label, faults)
            except KbError as error:
                faults.append(str(error))
            self.problems += [f"{Place(self._path, number)}: {label}: {fault}" for fault in faults]
            self._base.progress.advance()

    def _typed(
        self, columns: list[Column], cells: list[str], number: int, faults: list[str]
    ) -> tuple[dict[str, str], list[str]]:
        """The row as `row_of` keys it, and the cells of the sheet's own columns."""
        pairs = [(c or Column(""), cell or "") for c, cell in zip_longest(columns, cells)]
        lang = _language(pairs, faults)
        typed: dict[str, str] = {}
        extras = []
        for position, (column, saved) in enumerate(pairs):
            if fault := cell_fault(saved, is_strict=column.field not in _FREE_FIELDS):
                faults.append(f"cell {cell_name(position, number)} ('{column.title}') {fault}")
            cell = saved if column.field in _DATE_FIELDS else as_text(saved)
            keys = [column.field]
            if column.field in LOCALIZED_FIELDS:
                for_both = column.field in ("source", "topic_title") and not column.lang
                keys = [
                    f"{keys[0]}_{x}" for x in (LANGUAGES if for_both else [column.lang or lang])
                ]
            if column.field and not typed.get(keys[0]):
                typed |= dict.fromkeys(keys, cell)
            elif cell and column.title:
                extras.append(f"{column.title}: {cell}")
                self._notice(f"the column '{column.title}' goes to the rulings' notes")
            elif cell:
                remedy = "name its column, or put quotes around text that holds the separator"
                faults.append(f"“{excerpt(cell)}” is under no column name; {remedy}")
        return typed, extras

    def _take(
        self, typed: dict[str, str], extras: list[str], label: str, faults: list[str]
    ) -> None:
        base = self._base
        question = typed.get("question_en") or typed.get("question_fr", "")
        typed["id"] = typed.get("id") or self._ids.id_for(question)
        stored = base.rulings.get(typed["id"]) or base.rulings.get(slug(typed["id"]))
        if typed["id"] in self._unreadable_ids:
            raise KbError(f"{typed['id']} is in the base, but faulty; run `kb check`")
        title = base.topics[stored.topic].title if stored else {}
        before = row_of(stored, title) if stored else {}
        # A column that the sheet lacks leaves the stored value alone.
        row = before | typed
        for extra in extras:
            row["notes"] = with_item(row.get("notes", ""), extra)
        self._fill_in(row, before)
        # A sheet that was exported before the ruling moved still names its former topic.
        if stored and base.is_in_topic(stored, row["topic"]):
            row |= {column: cell for column, cell in before.items() if column.startswith("topic")}
        first = self.seen.setdefault(slug(row["id"]), label)
        if first != label and question:
            faults.append(f"the same id or question as {first}; remove one, or give each an id")
        if row == before:
            return
        reader = self._read(row)
        faults += reader.faults
        ruling = reader.ruling
        if faults or (stored and ruling == self._read(before).ruling):
            return
        faults += faults_of(base, ruling)
        if ruling.id in (*ruling.twins, ruling.superseded_by):
            faults.append(f"{ruling.id} is its own twin or successor; name another ruling")
        if stored and not (self._options.replace or self._options.propose):
            faults.append(_difference(stored, ruling))
        is_reworded = stored is not None and ruling.wordings != stored.wordings
        if stored and is_reworded and stored.reviewed and ruling.reviewed == stored.reviewed:
            ruling = replace(ruling, reviewed=None)
            self._notice(f"{label}: {stored.id} was reworded, so it needs a new review")
        self.changed.append(ruling)
        for text in dict.fromkeys(reader.advice):
            self.advice.setdefault(text, []).append(label)
        if ruling.topic not in base.topics and ruling.topic not in self.new_topics:
            namesakes = (path for path in base.topic_files if slug(path.stem) == ruling.topic)
            if not all(read_topic(path, []) for path in namesakes):
                faults.append(f"the file of the topic '{ruling.topic}' is faulty; run `kb check`")
            own_title = reader.localized("topic_title")
            if own_title == title or not own_title:
                own_title = dict.fromkeys(LANGUAGES, row["topic"])
            self.new_topics[ruling.topic] = own_title

    def _fill_in(self, row: dict[str, str], before: dict[str, str]) -> None:
        options = self._options
        if not (row.get("authority") or before or options.authority):
            self._notice("rows with no authority are filed as community; --authority changes that")
        defaults = {
            "date": datetime.date.today().isoformat(),
            "authority": options.authority or "community",
            "author": UNKNOWN_AUTHOR,
        }
        for column, default in defaults.items():
            row[column] = row.get(column) or before.get(column) or default
        row["topic"] = (
            row.get("topic") or before.get("topic") or options.destination(self._path).set
        )
        sources = [f"source_{lang}" for lang in LANGUAGES]
        if not any(map(row.get, sources)):
            row |= {column: before.get(column, self._path.name) for column in sources}

    def _notice(self, message: str) -> None:
        self.notices[f"{self._path}: {message}"] = None


def _difference(stored: Ruling, ruling: Ruling) -> str:
    if any(asks(stored, wording.question) for wording in ruling.wordings.values()):
        return f"{stored.id} is already in the base, and differs; add --replace"
    return (
        f"{stored.id} is already the id of “{excerpt(stored.wording().question, 200)}”; give "
        "this row another id, or add --replace only if it rewords that question"
    )


def _language(pairs: list[tuple[Column, str]], faults: list[str]) -> str:
    """Of the cells whose column names none: as the row says, else as its words or header show."""
    if said := next((cell for column, cell in pairs if column.field == "language" and cell), ""):
        if meaning(said) in LANGUAGES:
            return meaning(said)
        faults.append(f"unknown language '{excerpt(said)}'; write fr or en")
    grammar = load_grammar()
    plain = [(c, cell) for c, cell in pairs if c.field in WORDING_FIELDS and not c.lang]
    # Beside "Question (EN)", a bare "Question" is the other language.
    named = {c.lang for c, _ in pairs if c.field == "question"}
    if len(named) == 2 and "" in named:
        return next(lang for lang in LANGUAGES if lang not in named)
    balance = grammar.marker_balance(grammar.plain_words(" ".join(cell for _, cell in plain)))
    is_french = balance > 0 if balance else any(slug(c.title).startswith("rep") for c, _ in plain)
    return "fr" if is_french else "en"
