"""The lexicon: game knowledge that a judge can edit, read from YAML."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

from kb.files.fields import Fields
from kb.files.yaml_tree import yaml_files
from kb.model.errors import Place, Problem
from kb.model.languages import LANGUAGES
from kb.model.references import RuleRef
from kb.model.rulings import Citation

BUNDLED_LEXICON = Path(__file__).with_name("lexicon")
GENERATED = "generated"


@dataclass(frozen=True)
class Keyword:
    names: Mapping[str, str]
    rule: str


@dataclass
class Concept:
    """A mechanism of the game: how players name it, and how card text shows it."""

    place: Place
    phrases: dict[str, list[str]] = field(default_factory=lambda: {lang: [] for lang in LANGUAGES})
    # Words that may be plain language: enough to offer a fan rule, never to be sure of it.
    hints: list[str] = field(default_factory=list)
    oracle: list[str] = field(default_factory=list)
    implies: list[str] = field(default_factory=list)
    excludes: list[str] = field(default_factory=list)
    keyword: Keyword | None = None


@dataclass(frozen=True)
class Settlement:
    """When all these concepts are in play, these rules decide."""

    when: tuple[str, ...]
    rules: tuple[str, ...]
    place: Place


@dataclass(frozen=True)
class Situations:
    """How often judges cite a rule, from 0 to 3, and how players ask what it settles."""

    use: int
    texts: tuple[str, ...]


@dataclass
class Lexicon:
    concepts: dict[str, Concept] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    slang: dict[str, dict[str, str]] = field(default_factory=dict)
    spellings: dict[str, dict[str, str]] = field(default_factory=dict)
    settles: list[Settlement] = field(default_factory=list)
    situations: dict[str, Situations] = field(default_factory=dict)
    # Rules and sections that matter only when one of these concepts is in play.
    scopes: dict[str, str] = field(default_factory=dict)
    # Concepts under which an everyday ruling may not hold.
    variants: list[str] = field(default_factory=list)
    # Concepts that say what is being asked, whatever it is asked of.
    question_kinds: list[str] = field(default_factory=list)
    # What players call a card; names of cards that are a card only between [[ ]].
    nicknames: dict[str, str] = field(default_factory=dict)
    plain_names: list[str] = field(default_factory=list)
    everyday_names: list[str] = field(default_factory=list)
    game_terms: list[str] = field(default_factory=list)
    # By the key of `legalities`: its title, then its other names.
    formats: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # By their part in a question about legality, in both languages.
    legality_words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # The rule numbers above, as citations that can be followed into other editions.
    anchors: dict[str, Citation] = field(default_factory=dict)

    def rule_numbers(self) -> set[str]:
        settling = (number for settlement in self.settles for number in settlement.rules)
        keywords = (concept.keyword.rule for concept in self.concepts.values() if concept.keyword)
        return {*settling, *keywords, *self.situations, *self.scopes}


def bundled_files() -> list[Path]:
    """One file a subject, then those that a script writes."""
    return [*yaml_files(BUNDLED_LEXICON), *yaml_files(BUNDLED_LEXICON / GENERATED)]


def own_files(base_root: Path) -> list[Path]:
    return yaml_files(base_root / "lexicon")


def lexicon_files(base_root: Path) -> list[Path]:
    """The bundled lexicon, then what a base adds to it."""
    return [*bundled_files(), *own_files(base_root)]


def read_lexicon(paths: Iterable[Path], problems: list[Problem]) -> Lexicon:
    lexicon = Lexicon()
    for path in paths:
        document = Fields.read(path, problems)
        if document is None:
            continue
        document.allow(*(section.name for section in fields(Lexicon)))
        for name, entry in _entries(document, "concepts"):
            _extend(lexicon.concepts.setdefault(name, Concept(entry.place())), entry)
        if words := document.child("words"):
            lexicon.words |= {word: words.text(word) for word in words.mapping}
        if nicknames := document.child("nicknames"):
            lexicon.nicknames |= {name: nicknames.text(name) for name in nicknames.mapping}
        if formats := document.child("formats"):
            lexicon.formats |= {name: formats.texts(name) or (name,) for name in formats.mapping}
        if parts := document.child("legality_words"):
            for part in parts.mapping:
                earlier = lexicon.legality_words.get(part, ())
                lexicon.legality_words[part] = earlier + parts.texts(part)
        lexicon.plain_names += document.texts("plain_names")
        lexicon.everyday_names += document.texts("everyday_names")
        lexicon.game_terms += document.texts("game_terms")
        if slang := document.child("slang"):
            lexicon.slang |= {word: slang.localized(word) for word in slang.mapping}
        for lang, entry in _entries(document, "spellings"):
            lexicon.spellings.setdefault(lang, {}).update({w: entry.text(w) for w in entry.mapping})
        for entry in document.children("settles"):
            entry.allow("when", "rules")
            lexicon.settles.append(
                Settlement(entry.texts("when"), entry.texts("rules"), entry.place())
            )
        _read_rule_knowledge(document, lexicon)
    return lexicon


def _read_rule_knowledge(document: Fields, lexicon: Lexicon) -> None:
    for number, entry in _entries(document, "situations"):
        entry.allow("use", "en")
        use = int(entry.choice("use", ("0", "1", "2", "3")) or 0)
        earlier = lexicon.situations.get(number, Situations(0, ())).texts
        lexicon.situations[number] = Situations(use, earlier + entry.texts("en"))
    lexicon.variants += document.texts("variants")
    lexicon.question_kinds += document.texts("question_kinds")
    if scopes := document.child("scopes"):
        lexicon.scopes |= {number: scopes.text(number) for number in scopes.mapping}
    for edition, anchors in _entries(document, "anchors"):
        for number in anchors.mapping:
            fingerprint, _, heading = anchors.text(number).partition(" ")
            if ref := RuleRef.parse(f"{edition}:{number}"):
                lexicon.anchors[number] = Citation(ref, heading, fingerprint)


def alternatives(requirement: str) -> list[str]:
    """`manifest|face-down` is met by either."""
    return [name.strip() for name in requirement.split("|")]


def _entries(document: Fields, key: str) -> list[tuple[str, Fields]]:
    section = document.child(key)
    if section is None:
        return []
    return [(name, entry) for name in section.mapping if (entry := section.child(name))]


def _extend(concept: Concept, entry: Fields) -> None:
    entry.allow(*LANGUAGES, "hints", "oracle", "implies", "excludes", "keyword")
    for lang in LANGUAGES:
        concept.phrases[lang] += entry.texts(lang)
    concept.hints += entry.texts("hints")
    concept.implies += entry.texts("implies")
    concept.excludes += entry.texts("excludes")
    for pattern in entry.texts("oracle"):
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            entry.report("oracle", f"bad pattern '{pattern}' ({error})", "correct it")
        else:
            concept.oracle.append(pattern)
    if keyword := entry.child("keyword"):
        keyword.allow(*LANGUAGES, "rule")
        names = {lang: name for lang in LANGUAGES if (name := keyword.text(lang))}
        concept.keyword = Keyword(names, keyword.text("rule"))
