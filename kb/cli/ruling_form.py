"""What `kb add` and `kb review` ask to write a ruling. Each answer is kept at once."""

import re
from collections.abc import Callable, Iterator

from kb.catalog.catalog import Catalog
from kb.catalog.views import ruling_view
from kb.cli.dialogue import Dialogue, Interrupted
from kb.cli.layout import not_official, ruling_lines
from kb.cli.output import Line, print_lines, say, warn
from kb.curate.drafts import (
    DEFAULT_TOPIC,
    Answers,
    Draft,
    advice,
    answers_of,
    new_id,
    read_field,
    ruling_from,
)
from kb.curate.reviewing import record
from kb.curate.suggesting import Suggester
from kb.model.errors import KbError
from kb.model.languages import LANGUAGES
from kb.model.policy import with_references
from kb.model.rulings import TEXT_FIELDS, WORDING_FIELDS, Ruling

_SEPARATORS = {"cites": r"[\s,;]+", "cards": r"[;\n]"}
# In a draft, the start of an answer that was interrupted.
_UNFINISHED = "unfinished."
_SUGGESTION_CHARACTERS = 180


class RulingForm:
    """For a new ruling, or for editing `old`. Fields that `given` has are not asked.

    `save` takes the place of saving it among the rulings.
    """

    def __init__(
        self,
        catalog: Catalog,
        dialogue: Dialogue,
        given: Answers,
        old: Ruling | None = None,
        save: Callable[[Ruling], object] | None = None,
    ) -> None:
        self._catalog = catalog
        self._dialogue = dialogue
        self._old = old
        self._save = save or self._record
        self._answers = dict(given)
        self._defaults = answers_of(old) if old else {"topic": DEFAULT_TOPIC}
        name = f"edit-{old.id}" if old else "new"
        self._draft = Draft(catalog.base, f"proposed-{name}" if save else name)
        self._suggester = Suggester(catalog)

    def fill(self, author: str) -> Ruling | None:
        """The ruling once saved; None if its writer keeps it as a draft."""
        self._defaults["author"] = author
        self._resume()
        try:
            ruling = self._until_approved()
            if ruling:
                self._save(ruling)
                self._draft.discard()
                return ruling
        except (Interrupted, KeyboardInterrupt, KbError, OSError):
            if self._draft.load():
                warn("\n" + self._dialogue.text("draft_kept"))
            raise
        self._dialogue.tell("draft_kept")
        return None

    def _record(self, ruling: Ruling) -> None:
        record(self._catalog.base, [ruling], {ruling.id: self._old} if self._old else {})

    def _resume(self) -> None:
        kept = self._draft.load()
        title = next(filter(None, kept.values()), "")
        if title and self._dialogue.choose("resume", ("yes", "no"), text=title) == "yes":
            for key, text in kept.items():
                target = self._defaults if key.startswith(_UNFINISHED) else self._answers
                target[key.removeprefix(_UNFINISHED)] = text

    def _until_approved(self) -> Ruling | None:
        while True:
            for key in self._keys():
                if key not in self._answers:
                    self._ask(key)
            try:
                ruling = ruling_from(self._catalog, self._answers, self._old)
            except KbError as error:
                warn(str(error))
                choice = self._dialogue.choose("save", ("edit", "later"))
            else:
                say()
                preview = ruling_view(Catalog(self._catalog.base), ruling, self._language())
                print_lines(ruling_lines(preview, self._dialogue.lang))
                say()
                for text in advice(self._catalog.base, self._answers, ruling, self._dialogue.lang):
                    warn(text)
                choice = self._dialogue.choose("save", ("yes", "edit", "later"))
                if choice == "yes":
                    return ruling
            if choice == "later":
                return None
            self._defaults |= self._answers
            for key in self._keys():
                self._ask(key)

    def _keys(self) -> Iterator[str]:
        """Lazy, because an empty question ends the translation."""
        first = self._language()
        yield from (f"{first}.{field}" for field in TEXT_FIELDS)
        yield from ("cites", "cards")
        for lang in (lang for lang in LANGUAGES if lang != first):
            yield f"{lang}.question"
            if self._answers.get(f"{lang}.question"):
                yield from (f"{lang}.{field}" for field in TEXT_FIELDS[1:])
        if self._old is None:
            yield from ("author", "source", "topic", "id")

    def _language(self) -> str:
        """The user's, unless the ruling was begun in the other one."""
        known = self._defaults | self._answers
        begun = [lang for lang in LANGUAGES if known.get(f"{lang}.question")]
        return self._dialogue.lang if self._dialogue.lang in begun or not begun else begun[0]

    def _ask(self, key: str) -> None:
        lang, _, field = key.rpartition(".")
        is_first_language = lang == self._language()
        is_required = field in ("verdict", "author", "id") or (
            field == "question" and is_first_language
        )
        while True:
            try:
                text = self._answer(key)
                if text and not lang:
                    read_field(self._catalog, key, text, self._old, self._answers.get("date", ""))
            except Interrupted as interrupted:
                if interrupted.typed:
                    self._draft.keep(self._answers | {_UNFINISHED + key: interrupted.typed})
                raise
            except KbError as error:
                warn(str(error))
                continue
            if text or not is_required:
                break
        self._answers[key] = text
        if field == "question" and not text:
            self._answers |= {f"{lang}.{name}": "" for name in WORDING_FIELDS}
        self._draft.keep(self._answers)
        if field == "question" and text and self._old is None:
            warn_of_look_alikes(self._suggester, self._dialogue, text, lang)

    def _answer(self, key: str) -> str:
        lang, _, field = key.rpartition(".")
        default = self._defaults.get(key, "")
        if field in _SEPARATORS:
            return self._list(field, default)
        if field == "id":
            default = default or new_id(self._catalog.base, self._answers)
        if field == "question" and lang != self._language():
            field = "translation"
        language = self._dialogue.text(f"in_{lang}") if lang else ""
        text = self._dialogue.ask(field, default, language=language)
        if field == "explanation" and text not in ("", default):
            text = self._paragraphs(key, text)
        return text

    def _paragraphs(self, key: str, text: str) -> str:
        """Up to an empty line, so that pasted text does not spill into the next answers."""
        try:
            while True:
                self._draft.keep(self._answers | {_UNFINISHED + key: text})
                if not (line := self._dialogue.read()):
                    return text
                text += f"\n{line}"
        except Interrupted as interrupted:
            raise Interrupted(f"{text}\n{interrupted.typed}".strip()) from interrupted

    def _list(self, field: str, default: str) -> str:
        known, lang = self._defaults | self._answers, self._language()
        offered: dict[str, str] = {}
        if field == "cites":
            for number, rule in enumerate(self._suggester.rules(known, lang), 1):
                offered[str(number)] = rule.id
                mark = not_official(rule.authority, self._dialogue.lang)
                text = " ".join(f"{rule.id} {mark} {rule.text}".split())
                cut = text[:_SUGGESTION_CHARACTERS] + "…" * (len(text) > _SUGGESTION_CHARACTERS)
                print_lines([Line(cut, label=f"{number}.", indent=2)])
        elif field not in self._defaults:
            default = "\n".join(self._suggester.cards(known, lang))
        typed = self._dialogue.ask(field, default.replace("\n", "; "))
        typed = with_references(typed) if field == "cites" else typed
        items = (item.strip() for item in re.split(_SEPARATORS[field], typed))
        return "\n".join(offered.get(item, item) for item in items if item)


def warn_of_look_alikes(suggester: Suggester, dialogue: Dialogue, question: str, lang: str) -> None:
    for ruling in suggester.look_alikes(question, lang):
        wording = ruling.wording(lang)
        text = f"{wording.question} → {wording.verdict}"
        warn(dialogue.text("look_alike", id=ruling.id, text=text))
