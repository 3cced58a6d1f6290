"""Every table of the index, with its key and its value: the contract with the site's scorer.

`kb.answer.index` writes these rows and `kb.answer.scorer` reads them. Values are JSON, so a
tuple comes back as a list. A table with no key holds one row. A document is a position: in
`Entries.entries` for the entry tables, in `Rulebook.numbers` for the rule tables.
"""

from typing import Generic, NamedTuple, TypedDict, TypeVar

from kb.language.grammar import GrammarData
from kb.model.views import CardView, RuleView, RulingView

Value = TypeVar("Value")
Meaning = TypeVar("Meaning")


class Row(NamedTuple):
    table: str
    key: str
    value: object


class Table(Generic[Value]):
    def __init__(self, name: str) -> None:
        self.name = name

    def row(self, key: str, value: Value) -> Row:
        return Row(self.name, key, value)


# Document, BM25 weight, document, weight…
Postings = list[int]
# By `LANG:FIRST STEM`: each phrase's other stems, and what it means.
Phrases = list[tuple[list[str], Meaning]]
# By first letter: the words, most used first, with a space on both sides of each.
Vocabulary = str
# Every group must be met, by any one of its concepts.
Requirements = list[list[str]]
Weights = dict[str, dict[str, float]]


# The lexicon.


class Override(TypedDict):
    """An everyday rule that a card's line may set aside: see kb/oracle/overrides.yaml."""

    rules: list[str]
    concepts: list[str]


class Setup(TypedDict):
    grammar: GrammarData
    # By group and signal, as in weights.yaml.
    weights: Weights
    # By concept: every broader concept; the concepts of its twin situations.
    implies: dict[str, list[str]]
    excludes: dict[str, list[str]]
    variants: list[str]
    question_kinds: list[str]
    overrides: dict[str, Override]
    # The title of each format.
    formats: dict[str, str]
    # By language and stem, as `en:ban`: its part in a question about legality.
    legality_words: dict[str, str]
    # By name and language.
    labels: dict[str, dict[str, str]]


SETUP = Table[Setup]("lexicon")
# These mean a concept.
CONCEPT_PHRASES = Table[Phrases[str]]("concept_phrases")
HINTS = Table[Phrases[str]]("hints")
# By `LANG:NAME`, with no spaces: a keyword's concept. Many names are plain words in a sentence.
KEYWORD_NAMES = Table[str]("keyword_names")
# These mean a format.
FORMAT_PHRASES = Table[Phrases[str]]("format_phrases")
# French phrases, which mean English stems.
TRANSLATIONS = Table[Phrases[list[str]]]("translations")
# Slang means plain words, by language.
SLANG = Table[Phrases[dict[str, list[str]]]]("slang")
# By `LANG:TYPED WORD`: the words meant.
SPELLINGS = Table[list[str]]("spellings")
# The site is not sent the tables whose name starts with `build_`.
LEXICON_WORDS = Table[list[str]]("build_lexicon_words")


# The cards.

# How far a name is also plain language, and so how much the sentence must mark it as a card.
NICKNAME, DISTINCTIVE, ORDINARY, RULES_TERM, NEVER = range(-1, 4)
# Which name of the card it is. Lower wins.
WHOLE, SHORT, FACE, BACK_FACE, PARTIAL = range(5)
# The rank of a card that nobody is known to play.
UNRANKED = 99_999
COMPLETION_LETTERS = 3
# Each name, then its card's full English name if that is another; most played first.
Completions = list[list[str]]


class Name(NamedTuple):
    other_words: list[str]
    card: str
    lang: str
    part: int
    plainness: int
    # 1 for the most played card.
    rank: int


class CardRecord(TypedDict):
    view: CardView
    # What its text does, then what it is.
    concepts: list[str]
    # Those of them that only say what it is.
    kinds: list[str]
    # Its text without its own name.
    plain: str
    # The concepts of each of its abilities.
    lines: list[list[str]]
    rank: int


class CardData(TypedDict):
    count: int
    # Empty when unknown.
    date: str


CARD_DATA = Table[CardData]("card_data")
# By full English name.
CARDS = Table[CardRecord]("cards")
# By the name's first word, in the singular.
CARD_NAMES = Table[list[Name]]("card_names")
NAME_WORDS = Table[Vocabulary]("name_words")
# By the first letters of the name's key.
COMPLETIONS = Table[Completions]("completions")
# Words that cards and their rulings write in lower case.
CARD_WORDS = Table[Vocabulary]("card_words")
# By English stem: how rare it is in card rulings.
RARITY = Table[float]("rarity")
# By French stem: English stems, each with its likelihood against the first's.
LEARNED = Table[list[tuple[str, float]]]("learned")


# The official sets: rules and tournament policy.


class OfficialSet(TypedDict):
    name: str
    role: str
    # Patterns that mean the same in Python and in JavaScript, for a question in lower case: one
    # that is only a reference to the set, and a reference within one. Their group is the number.
    alone: str
    quoted: str
    # The rules have a row even before they are imported, so that their numbers are recognised.
    is_imported: bool


class Rulebook(TypedDict):
    """The rules that have text. The first four lists run in step."""

    numbers: list[str]
    # How often judges cite it, from 0 to 3.
    uses: list[int]
    # How many rows of the concept map lead to it.
    mapped: list[int]
    # The concepts of which a question needs one for the rule to be about it.
    scopes: list[list[str]]
    # The concept map: with these concepts in play, these documents decide.
    settles: list[tuple[Requirements, list[int]]]


# The rules first.
OFFICIAL_SETS = Table[list[OfficialSet]]("official_sets")
# By set.
RULEBOOKS = Table[Rulebook]("rulebooks")
# By `LANG:SET:NUMBER`.
RULE_VIEWS = Table[RuleView]("rule_views")
# By `SET:NUMBER`: the rules with text right under it.
SUBRULES = Table[list[str]]("subrules")
# Keywords and glossary terms that the lexicon does not know. They mean `rule:NUMBER`.
RULE_PHRASES = Table[Phrases[str]]("rule_phrases")
# By `SET/FIELD:TERM`; the fields are text, situation and concept.
RULE_POSTINGS = Table[Postings]("rule_postings")


# The base's own entries: rulings, and the rules of fan sets.


class EntryRecord(TypedDict):
    id: str
    # The concepts that define its situation.
    needs: Requirements
    # Every concept that its text names or implies.
    speaks_of: list[str]
    # A fan rule is offered only to a question that has one of these concepts.
    only_with: list[str]
    # A ruling on an interaction is offered only to a question that names these cards.
    about_cards: Requirements
    # Card names, ids of rulings, and references to current official rules, the deciding one first.
    cards: list[str]
    twins: list[str]
    cites: list[str]
    # It declares a single concept, as the definition of a keyword does.
    general: bool
    can_settle: bool
    # What it cites has changed.
    needs_review: bool
    # For a ruling on policy: the section that it cites first, and the level at which it holds.
    section: str
    rel: str


class Entries(TypedDict):
    entries: list[EntryRecord]
    # From 0, for a concept that every entry speaks of, to 1.
    concept_rarity: dict[str, float]
    # Faults met while reading the base, each of which may have hidden an entry.
    problems: int
    # The rules enforcement level of the base's settings, if any.
    rel: str


ENTRIES = Table[Entries]("entries")
# By `LANG:ID`.
ENTRY_VIEWS = Table[RulingView | RuleView]("entry_views")
# By `FIELD:TERM`. The terms of `example` are the concepts of the cards that it cites.
ENTRY_FIELDS = ("en", "fr", "concept", "card", "question", "example")
ENTRY_POSTINGS = Table[Postings]("entry_postings")
# By `LANG:ID`: each way of asking for it, as a vector of length 100 over `FIELD:TERM`.
PHRASINGS = Table[list[dict[str, int]]]("phrasings")
# Names and headings of a fan set that the lexicon does not know. They mean `set:NAME`.
SET_PHRASES = Table[Phrases[str]]("set_phrases")
# Words of the entries and of the lexicon.
WORDS = Table[Vocabulary]("words")
# As CARDS, CARD_NAMES, NAME_WORDS and COMPLETIONS, for cited cards that the card data lacks.
CITED_CARDS = Table[CardRecord]("cited_cards")
CITED_NAMES = Table[list[Name]]("cited_names")
CITED_NAME_WORDS = Table[Vocabulary]("cited_name_words")
CITED_COMPLETIONS = Table[Completions]("cited_completions")


# Between the builders only: see kb/answer/index/segments.py.


class PartEntry(TypedDict):
    """Only what merging needs: every one is read again after each edit."""

    id: str
    is_superseded: bool
    # Those that it declares.
    twins: list[str]
    # The French name of each card that it cites.
    cards: dict[str, str]
    # See kb/answer/index/lazy_records.py.
    unusual: dict[str, object]


class Part(TypedDict):
    # The signature of its file.
    mark: str
    topic: str
    problems: int
    # A segment numbers its entries in order.
    first: int
    segment_size: int
    entries: list[PartEntry]


class EntryTexts(TypedDict):
    words: list[str]
    # By language.
    phrasings: dict[str, list[list[str]]]
    views: dict[str, RulingView | RuleView]


class EntryLayout(TypedDict):
    # File names, then for each the document of each of its entries; None when out of use.
    segments: list[str]
    documents: list[list[int | None]]
    # By id: its segment and its number there; its twins; its unusual fields, if any.
    places: dict[str, tuple[int, int]]
    twins: dict[str, list[str]]
    unusual: dict[str, dict[str, object]]
    # The row of ENTRIES, with no entries.
    summary: Entries


PARTS = Table[list[Part]]("build_parts")
# By `FIELD:TERM`: an entry's number, its count, a number, a count…
COUNTS = Table[list[float]]("build_counts")
# By field: the sum of each entry's counts.
LENGTHS = Table[list[float]]("build_lengths")
# By number. A record has only the twins that it declares.
ENTRY_RECORDS = Table[EntryRecord]("build_records")
ENTRY_TEXTS = Table[EntryTexts]("build_texts")
# How many entries use each word, and speak of each concept.
SEGMENT_WORDS = Table[dict[str, int]]("build_words")
SEGMENT_CONCEPTS = Table[dict[str, int]]("build_concepts")
# In the top layer: the file names of the layers under it and, when its entries, postings, views and
# phrasings are left to be derived from the segments, how to do so.
LAYERS = Table[list[str]]("build_layers")
ENTRY_LAYOUT = Table[EntryLayout]("build_layout")
# The layout's key when those tables are written out: the site still reads its counts by it.
WRITTEN_OUT = "written out"
# By `SET/FIELD`: the term counts of each rule.
RULE_COUNTS = Table[list[dict[str, float]]]("build_rule_counts")
