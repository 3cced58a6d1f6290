"""The tools. Their signatures and docstrings are what the assistant reads."""

from itertools import chain, zip_longest
from typing import Annotated, Literal

from pydantic import Field

from kb.answer.presenting import Item, choice_notice, heading, leading_items, overriding_lines
from kb.api import KnowledgeBase
from kb.assistant.entries import brief, card_ruling, entry_of, paged, size, with_keys
from kb.assistant.results import Answer, Checked, Entry, Found, Passage, Shown, Traced
from kb.catalog.labels import label
from kb.model.errors import KbError
from kb.model.views import EntryView, QuotedPassage

# Of JSON in one result.
RESULT_CHARACTERS = 12_000
_LEADING_CHARACTERS, _LISTED_CHARACTERS = 2_000, 600
_MOST_REFERENCES = 30

Language = Annotated[
    Literal["en", "fr"] | None,
    Field(description="The user's language. Official texts stay in English."),
]
Reference = Annotated[
    str,
    Field(
        description="cr:702.19b, ipg:2.5, mtr:4.2, GRV, a keyword, glossary:TERM, a ruling's id, or"
        " card:NAME in English or French. cr@2015-01-23:701.31a is a rule of an older edition."
    ),
]


class Tools:
    def __init__(self, knowledge: KnowledgeBase, lang: str) -> None:
        self._knowledge, self._lang = knowledge, lang

    def ask(
        self,
        question: Annotated[
            str, Field(description="In French or English. Write card names as [[Name]].")
        ],
        lang: Language = None,
        rel: Annotated[
            Literal["regular", "competitive", "professional"] | None,
            Field(description="The rules enforcement level, for a question on tournament policy."),
        ] = None,
    ) -> Answer:
        """Start here. Finds the rulings, rules, policy and card texts that bear on a question.

        `status` says how sure it is. answer: the first of `best` settles it. ambiguous: twin cases
        fit, so find out which is the user's. related: only material to read. none: nothing found.
        It does not work out a board: ask about one interaction at a time, then reason.
        """
        if not question.strip():
            raise KbError("the question is empty; give some words")
        reply = self._knowledge.ask(question, lang, fallback=self._lang, rel=rel or "")
        dates = {card["name"]: card["data_date"] for card in reply.cards}

        def entry(item: Item) -> Entry:
            found = entry_of(item, reply.lang, dates.get(str(item.get("card")), ""))
            # The text that stands under a title is `show`'s to give.
            return with_keys(found, is_cut=item.get("is_heading"))

        leading = leading_items(reply)
        leading += overriding_lines(leading, reply.card_lines)
        best = [_within(entry(item), _LEADING_CHARACTERS) for item in leading]
        rulings = [card_ruling(ruling, reply.lang) for ruling in reply.card_rulings]
        lists = (reply.policy, reply.rules, reply.answers, reply.hits)
        # Each list in turn, so that what has no room is the least likely of each.
        mixed = chain.from_iterable(zip_longest(*(map(entry, items) for items in lists), rulings))
        given = {_key(one) for one in best}
        further = {_key(one): brief(one, _LISTED_CHARACTERS) for one in mixed if one}
        rest = [*map(entry, reply.cards), *further.values()]
        rest = [one for one in rest if _key(one) not in given]
        answer: Answer = {
            "status": reply.status,
            "heading": "" if reply.jump or reply.is_legality else heading(reply),
            "lang": reply.lang,
            "notices": [
                *reply.notices,
                *(choice_notice(c, reply.lang) for c in reply.card_choices),
            ],
            "best": best,
            "cards": [],
            "further_reading": [],
        }
        if reply.rel:
            answer["rel"], answer["level_notes"] = reply.rel, reply.level_notes
        kept, *later = paged(rest, RESULT_CHARACTERS, size(answer))
        for one in kept:
            answer["cards" if one["kind"] == "card" else "further_reading"].append(one)
        if later:
            answer["left_out"] = list(dict.fromkeys(one["id"] for page in later for one in page))
        return answer

    def show(
        self, reference: Reference, lang: Language = None, page: Annotated[int, Field(ge=1)] = 1
    ) -> Shown:
        """One entry in full, with its context, a page at a time.

        The context of a rule is its subrules; of a card, its rulings; of a ruling, its twin cases
        and the rules that it cites.
        """
        language = lang or self._lang
        shown = self._knowledge.show(reference, language)
        entry = entry_of(shown, language)
        if shown["kind"] == "card":
            entry = with_keys(entry, legalities=shown["legalities"])
        pages = paged(self._context(shown, language), RESULT_CHARACTERS, size(entry))
        if page > len(pages):
            raise KbError(f"{entry['id']} has {len(pages)} page(s); ask for one of them")
        return {
            "entry": entry if page == 1 else brief(entry, _LISTED_CHARACTERS),
            "context": pages[page - 1],
            "see_also": _see_also(shown)[:_MOST_REFERENCES] if page == 1 else [],
            "page": page,
            "pages": len(pages),
        }

    def _context(self, shown: EntryView, lang: str) -> list[Entry]:
        if shown["kind"] == "card":
            return [card_ruling(ruling, lang) for ruling in shown["rulings"]]
        if shown["kind"] == "ruling":
            twins = (self._knowledge.show(twin["id"], lang) for twin in shown["twins"])
            return [entry_of(view, lang) for view in (*twins, *shown["rules"])]
        subrules = shown["subrules"] if shown["kind"] == "rule" else []
        return [entry_of(rule, lang) for rule in subrules]

    def search(
        self,
        query: Annotated[
            str, Field(description='Words that must all appear; "a phrase" goes in quotes.')
        ],
        lang: Language = None,
        kind: Literal["ruling", "rule", "glossary", "card"] | None = None,
        set: Annotated[
            str | None, Field(description="Only this set: cr, ipg, mtr, jar, rulings, cards…")
        ] = None,
        limit: Annotated[int, Field(ge=1, le=20)] = 8,
    ) -> Found:
        """Keyword search of the rules, policy, glossary, rulings, cards and the cards' rulings."""
        language = lang or self._lang
        results = self._knowledge.search(
            query, language, kinds=[kind] if kind else [], sets=[set] if set else [], limit=limit
        )
        kept, *later = paged((_hit(hit, language) for hit in results.entries), RESULT_CHARACTERS)
        found: Found = {
            "entries": kept,
            "has_more": results.more or bool(later),
            "notices": [label("answer.entries_missing", language)] if results.problems else [],
        }
        if results.suggestion:
            found["suggestion"] = results.suggestion
        return found

    def trace(
        self,
        reference: Annotated[
            str, Field(description="cr@2015-01-23:701.31a, or a bare number with `date`.")
        ],
        date: Annotated[
            str | None, Field(description="YYYY-MM-DD: the day on which the number was written.")
        ] = None,
        lang: Language = None,
    ) -> Traced:
        """Where a rule of an older edition is today. That edition must be in the base."""
        language = lang or self._lang
        traced = self._knowledge.trace(reference, language, date=date or "")
        old = self._knowledge.show(traced["from"] or reference, language)
        return {
            "change": traced["change"],
            "notices": traced["notices"],
            "old": _within(entry_of(old, language), _LEADING_CHARACTERS),
            "today": [
                _within(entry_of(rule, language), _LEADING_CHARACTERS) for rule in traced["entries"]
            ],
        }

    def check_quotation(
        self,
        reference: Reference,
        quotation: Annotated[
            str, Field(description="The words alone, in French or English. … marks a cut.")
        ],
        lang: Language = None,
    ) -> Checked:
        """Whether a rule, a policy section, a card or a ruling holds these very words today.

        Case, accents and punctuation do not count; every word does. If they are not there, it
        says where they are (another number, another edition) or what the entry says instead.
        """
        language = lang or self._lang
        result = self._knowledge.check_quotation(reference, quotation, language)
        checked: Checked = {
            "is_there": result["is_there"],
            "verdict": result["verdict"],
            "summary": result["summary"],
            "notices": result["notices"],
            "found": [_passage(passage, language) for passage in result["found"]],
        }
        if result["nearest"]:
            checked["nearest"] = _passage(result["nearest"], language)
        return checked


def _key(entry: Entry) -> tuple[str, ...]:
    """A card, its lines and its rulings share one id."""
    is_of_card = entry["kind"] in ("card_ruling", "ability", "legality")
    return entry["id"], entry["text"][: _LISTED_CHARACTERS // 2] if is_of_card else ""


def _within(entry: Entry, characters: int) -> Entry:
    """Whole, unless it would take the room of the others."""
    return entry if size(entry) <= characters * 3 // 2 else brief(entry, characters)


def _hit(hit: EntryView, lang: str) -> Entry:
    excerpt = hit.get("excerpt")
    entry = brief(entry_of(hit, lang), _LISTED_CHARACTERS)
    return with_keys(entry, excerpt=excerpt and excerpt["text"])


def _passage(passage: QuotedPassage, lang: str) -> Passage:
    entry = brief(
        entry_of(passage["entry"], lang) | {"text": passage["text"]}, RESULT_CHARACTERS // 2
    )
    if passage["part"] == "french_printed":
        entry["standing"] = label("entry.printed", lang)
    return {**entry, "part": passage["part"]}


def _see_also(shown: EntryView) -> list[str]:
    if shown["kind"] == "card":
        return [one["id"] for one in (*shown["base_rulings"], *shown["keywords"])]
    if shown["kind"] == "ruling":
        successor = [shown["superseded_by"]] if shown["superseded_by"] else []
        return [*successor, *(f"card:{card['name']}" for card in shown["cards"])]
    if shown["kind"] == "glossary":
        return shown["mentions"]
    parent = [rule["id"] for rule in shown["parents"][-1:]]
    return [*parent, *shown["mentions"], *(ruling["id"] for ruling in shown["cited_by"])]
