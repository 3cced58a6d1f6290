"""Adding a spreadsheet's rulings to a base: all of them, or none when a row has a problem."""

import datetime
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from kb.curate.imports.options import UNKNOWN_AUTHOR, ImportOptions
from kb.curate.saving import save_rulings
from kb.curate.sheets.rows import LOCALIZED_FIELDS, RowReader, row_of, with_item
from kb.importers.sheets.sheet_file import Column, Sheet, meaning
from kb.importers.wording import excerpt
from kb.language.fingerprints import text_fingerprint
from kb.language.folding import slug
from kb.language.grammar import load_grammar
from kb.model.errors import KbError, Place
from kb.model.languages import LANGUAGES
from kb.model.rulings import WORDING_FIELDS, Ruling
from kb.store.base import Base
from kb.store.ruling_files import read_topic

_ERROR_CELLS = frozenset({"#NAME?", "#NOM?", "#VALUE!", "#VALEUR!", "#REF!", "#DIV/0!", "#ERROR!"})
_MOST_PROBLEMS = 50
_MOST_ROWS_NAMED = 10


def import_sheets(base: Base, path: Path, sheets: list[Sheet], options: ImportOptions) -> str:
    rows = _Rows(base, path, options)
    base.progress.step(f"Reading {path.name}", sum(len(sheet.rows) for sheet in sheets))
    for sheet in sheets:
        rows.read(sheet)
    if problems := rows.problems:
        more = ["…"] if len(problems) > _MOST_PROBLEMS else []
        summary = f"{path}: {len(problems)} problem(s), so nothing was imported"
        raise KbError("\n".join([summary, *problems[:_MOST_PROBLEMS], *more]))
    if not rows.seen:
        raise KbError(f"{path}: there is no row under the header; fill some in")
    for notice in rows.notices:
        base.progress.notice(notice)
    for text, labels in rows.advice.items():
        rest = f" and {len(labels) - _MOST_ROWS_NAMED} more" if labels[_MOST_ROWS_NAMED:] else ""
        base.progress.notice(f"{path}: {', '.join(labels[:_MOST_ROWS_NAMED])}{rest}: {text}")
    for ruling in rows.changed:
        for twin in ruling.twins:
            if twin not in base.rulings and twin not in rows.seen:
                base.progress.notice(f"{path}: {ruling.id} names {twin}, which is not in the base")
    save_rulings(base, rows.changed, rows.new_topics)
    replaced = sum(ruling.id in base.rulings for ruling in rows.changed)
    added, unchanged = len(rows.changed) - replaced, len(rows.seen) - len(rows.changed)
    return f"{path.name}: {added:,} rulings added, {replaced:,} replaced, {unchanged:,} unchanged"


class _Rows:
    """What the rows would change in a base. Nothing is written here."""

    def __init__(self, base: Base, path: Path, options: ImportOptions) -> None:
        self._base, self._path, self._options = base, path, options
        self.problems: list[str] = []
        self.notices: dict[str, None] = {}
        # The rows that each warning is about.
        self.advice: dict[str, list[str]] = {}
        self.changed: list[Ruling] = []
        self.new_topics: dict[str, dict[str, str]] = {}
        # The row of each id.
        self.seen: dict[str, str] = {}

    def read(self, sheet: Sheet) -> None:
        for number, cells in sheet.rows.items():
            label = f"row {number}" + (f" of '{sheet.name}'" if sheet.name else "")
            faults: list[str] = []
            typed, extras = self._typed(sheet.columns, cells, faults)
            self._take(typed, extras, label, faults)
            self.problems += [f"{Place(self._path, number)}: {label}: {fault}" for fault in faults]
            self._base.progress.advance()

    def _typed(
        self, columns: list[Column], cells: list[str], faults: list[str]
    ) -> tuple[dict[str, str], list[str]]:
        """The row as `row_of` keys it, and the cells of the sheet's own columns."""
        pairs = [(c or Column(""), cell or "") for c, cell in zip_longest(columns, cells)]
        lang = _language(pairs, faults)
        typed: dict[str, str] = {}
        extras = []
        for column, cell in pairs:
            if cell in _ERROR_CELLS:
                faults.append(f"'{column.title}' holds {cell}; format it as text and type it again")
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
        typed["id"] = typed.get("id") or _id_for(question)
        stored = base.rulings.get(typed["id"]) or base.rulings.get(slug(typed["id"]))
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
        reader = RowReader(base, row)
        faults += reader.faults
        ruling = reader.ruling
        if faults or (stored and ruling == RowReader(base, before).ruling):
            return
        if stored and not self._options.replace:
            faults.append(f"{stored.id} is already in the base, and differs; add --replace")
        if stored:
            # No column holds it.
            ruling = replace(ruling, about_cards=stored.about_cards)
        is_reworded = stored is not None and ruling.wordings != stored.wordings
        if stored and is_reworded and stored.reviewed and ruling.reviewed == stored.reviewed:
            ruling = replace(ruling, reviewed=None)
            self._notice(f"{label}: {stored.id} was reworded, so it needs a new review")
        self.changed.append(ruling)
        for text in dict.fromkeys(reader.advice):
            self.advice.setdefault(text, []).append(label)
        if ruling.topic not in base.topics:
            namesakes = (path for path in base.topic_files if slug(path.stem) == ruling.topic)
            if not all(read_topic(path, []) for path in namesakes):
                faults.append(f"the file of the topic '{ruling.topic}' is faulty; run `kb check`")
            own_title = reader.localized("topic_title")
            if own_title == title or not own_title:
                own_title = dict.fromkeys(LANGUAGES, row["topic"])
            self.new_topics.setdefault(ruling.topic, own_title)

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


def _id_for(question: str) -> str:
    """The same for the same question, so that a sheet imported twice adds nothing."""
    words = excerpt(slug(question).replace("-", " "), 40)
    return slug(f"{words} {text_fingerprint(question)[:4]}")
