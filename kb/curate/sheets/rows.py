"""A ruling as a row of a spreadsheet, and back."""

import datetime
import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest

from kb.catalog.labels import label
from kb.curate.sheets.cited import CardCells, Remarks, RuleCells, exported
from kb.importers.sheets.sheet_file import meaning
from kb.importers.wording import excerpt, find_date, iso_date
from kb.language.folding import slug
from kb.model.languages import LANGUAGES
from kb.model.policy import PENALTIES, RULING_LEVELS
from kb.model.references import is_name
from kb.model.rules import AUTHORITIES
from kb.model.rulings import (
    WORDING_FIELDS,
    FormerAnswer,
    Ruling,
    RulingWording,
    SignOff,
)

# These have a column for each language, such as "verdict_fr".
LOCALIZED_FIELDS = (*WORDING_FIELDS, "history", "source", "topic_title")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


def row_of(ruling: Ruling, topic_title: Mapping[str, str]) -> dict[str, str]:
    row = {"id": ruling.id, "topic": ruling.topic}
    for lang in LANGUAGES:
        wording = ruling.wordings.get(lang, RulingWording("", ""))
        texts = {**vars(wording), "phrasings": _lines(wording.phrasings)}
        row |= {f"{name}_{lang}": text for name, text in texts.items()}
    row |= {
        "cites": _lines(exported(str(c.rule), c.heading, c.fingerprint) for c in ruling.cites),
        "cards": _lines(exported(c.name, c.french, c.fingerprint) for c in ruling.cards),
        "concepts": _lines(ruling.concepts),
        "twins": _lines(ruling.twins),
        "notes": _lines(ruling.notes),
        "date": ruling.date,
        "authority": ruling.authority,
        "author": ruling.author,
        "reviewed_by": ruling.reviewed.by if ruling.reviewed else "",
        "reviewed_on": ruling.reviewed.date if ruling.reviewed else "",
        "superseded_by": ruling.superseded_by,
        "draft": "true" if ruling.draft else "",
    }
    for lang in LANGUAGES:
        history = (f"{former.date} | {former.text.get(lang, '')}" for former in ruling.history)
        row[f"source_{lang}"] = ruling.source.get(lang, "")
        row[f"history_{lang}"] = _lines(map(str.strip, history))
        row[f"topic_title_{lang}"] = topic_title.get(lang, "")
    return row | {
        "rel": ruling.rel,
        "penalty": ruling.penalty,
        "about_cards": _lines(ruling.about_cards),
    }


def with_item(cell: str, item: str) -> str:
    return cell if item in _items(cell) else _lines([*_items(cell), item])


def _lines(items: Iterable[str]) -> str:
    """An item a line. The further lines of an item are indented."""
    return "\n".join(item.replace("\n", "\n  ") for item in items)


def _items(cell: str) -> tuple[str, ...]:
    items = (item.replace("\n  ", "\n").strip() for item in re.split("\n(?!  )", cell))
    return tuple(filter(None, items))


def _names(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[\n,;]", cell))))


class RowReader:
    """Reads a row keyed as `row_of` keys it, and gathers all its faults as "cause; remedy"."""

    def __init__(self, row: Mapping[str, str], rules: RuleCells, cards: CardCells) -> None:
        self._row = row
        remarks = Remarks()
        self.faults, self.advice = remarks.faults, remarks.advice
        date = self._date(self._cell("date"))
        self.ruling = Ruling(
            id=self._name("id"),
            topic=self._name("topic"),
            wordings=self._wordings(),
            source=self.localized("source"),
            date=date,
            authority=self._choice("authority", AUTHORITIES),
            author=self._cell("author"),
            concepts=_names(self._cell("concepts")),
            twins=_names(self._cell("twins")),
            cards=cards.read(self._cell("cards"), remarks),
            cites=rules.read(self._cell("cites"), date, remarks),
            about_cards=tuple(
                filter(None, map(str.strip, re.split("[\n;]", self._cell("about_cards"))))
            ),
            history=self._history(),
            notes=_items(self._cell("notes")),
            reviewed=self._sign_off(),
            superseded_by=self._cell("superseded_by"),
            draft=bool(self._cell("draft")) and self._choice("draft", ("true", "false")) == "true",
            rel=self._cell("rel") and self._choice("rel", RULING_LEVELS),
            penalty=self._cell("penalty") and self._choice("penalty", PENALTIES),
        )
        if any(wording.is_yes_or_no for wording in self.ruling.wordings.values()):
            self.advice.append(label("curate.yes_or_no", "en"))

    def localized(self, field: str) -> dict[str, str]:
        return {lang: text for lang in LANGUAGES if (text := self._cell(f"{field}_{lang}"))}

    def _cell(self, column: str) -> str:
        return self._row.get(column, "")

    def _name(self, column: str) -> str:
        written = self._cell(column)
        name = written if is_name(written) else slug(written)
        if not name:
            self.faults.append(f"'{excerpt(written)}' cannot be the {column}; use a-z and 0-9")
        return name

    def _choice(self, column: str, choices: tuple[str, ...]) -> str:
        value = meaning(self._cell(column))
        if value not in choices:
            written = excerpt(self._cell(column))
            self.faults.append(f"unknown {column} '{written}'; write {' or '.join(choices)}")
        return value

    def _wordings(self) -> dict[str, RulingWording]:
        wordings = {}
        for lang in LANGUAGES:
            question, verdict, explanation, example, phrasings = texts = [
                self._cell(f"{field}_{lang}") for field in WORDING_FIELDS
            ]
            if any(texts):
                wordings[lang] = RulingWording(
                    question, verdict, explanation, example, _items(phrasings)
                )
                missing = {"question": question, "answer": verdict}
                self.faults += [f"no {x} ({lang}); fill it in" for x in missing if not missing[x]]
        if not wordings:
            self.faults.append("no question and no answer; fill them in, or empty the row")
        return wordings

    def _date(self, written: str) -> str:
        date = find_date(written)
        if match := re.match(r"(\d\d?)[/. -](\d\d?)[/. -](\d{4}|\d\d)(?!\d)", written):
            day, month, year = map(int, match.groups())
            century = 0 if year > 99 else 1900 if year > 92 else 2000
            date = iso_date(year + century, month, day)
        elif re.fullmatch(r"[3-6]\d{4}(\.\d+)?", written):
            date = str(_EXCEL_EPOCH + datetime.timedelta(int(written[:5])))
        if not date:
            remedy = "write it day first, as 31/01/2026, or as 2026-01-31"
            self.faults.append(f"'{excerpt(written)}' is not a date; {remedy}")
        return date

    def _sign_off(self) -> SignOff | None:
        by, date = self._cell("reviewed_by"), self._cell("reviewed_on")
        if by and date:
            return SignOff(by, self._date(date))
        if by or date:
            self.faults.append("a review needs a name and a date; fill reviewed_by and reviewed_on")
        return None

    def _history(self) -> tuple[FormerAnswer, ...]:
        history = []
        columns = (_items(self._cell(f"history_{lang}")) for lang in LANGUAGES)
        for items in zip_longest(*columns, fillvalue=""):
            parts = [item.partition("|") for item in items]
            texts = {x: part[2].strip() for x, part in zip(LANGUAGES, parts, strict=True)}
            dates = {self._date(part[0].strip()) for part in parts if part[0]}
            if len(dates) != 1 or not any(texts.values()):
                self.faults.append("a former answer is unclear; write `DATE | text`, one a line")
                continue
            history.append(FormerAnswer(dates.pop(), {x: texts[x] for x in texts if texts[x]}))
        return tuple(history)
