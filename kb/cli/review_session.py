"""`kb review` as a conversation: one ruling at a time, each decision saved at once."""

import re
from collections.abc import Iterator

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.catalog.views import rule_view
from kb.cli import layout
from kb.cli.dialogue import Dialogue, Interrupted
from kb.cli.output import Line, print_lines, warn
from kb.cli.ruling_form import RulingForm
from kb.curate import reviewing
from kb.curate.citing import read_citation
from kb.editions.word_changes import marked, word_changes
from kb.model.errors import KbError
from kb.model.policy import with_references
from kb.model.rulings import Citation, Ruling
from kb.model.views import ReviewView

_CHOICES = ("skip", "confirm", "edit", "supersede", "sign", "quit")


class ReviewSession:
    def __init__(self, catalog: Catalog, dialogue: Dialogue, reviewer: str) -> None:
        self._catalog = catalog
        self._dialogue = dialogue
        self._reviewer = reviewer
        self._decided: set[str] = set()

    def run(self, ids: list[str]) -> None:
        try:
            for position, ruling_id in enumerate(ids, 1):
                if not self._review(ruling_id, f"{position}/{len(ids)}"):
                    break
        except Interrupted:
            pass
        self._dialogue.tell("reviewed", count=len(self._decided))

    def _review(self, ruling_id: str, position: str) -> bool:
        """False when the reviewer quits."""
        while ruling := self._catalog.base.rulings.get(ruling_id):
            print_lines(self._lines(ruling, position))
            choice = self._dialogue.choose("decision", _CHOICES)
            if choice in ("skip", "quit"):
                return choice == "skip"
            try:
                if self._decide(ruling, choice):
                    break
            except KbError as error:
                warn(str(error))
                self._reload()
        return True

    def _decide(self, ruling: Ruling, choice: str) -> bool:
        """False while the ruling still awaits a decision, as it does after an edit."""
        if choice == "edit":
            if RulingForm(self._catalog, self._dialogue, {}, ruling).fill(self._reviewer):
                self._saved(ruling)
            return False
        decided = self._superseded(ruling) if choice == "supersede" else self._confirmed(ruling)
        if decided is None:
            return False
        if choice == "sign":
            name = self._reviewer or self._dialogue.ask("author")
            decided = reviewing.signed_off(decided, name)
            self._reviewer = name
        reviewing.record(self._catalog.base, [decided], {ruling.id: ruling})
        self._saved(ruling)
        return True

    def _confirmed(self, ruling: Ruling) -> Ruling:
        instead: list[Citation] = []
        for cited in reviewing.doubtful(self._catalog, ruling):
            successor = cited.rule or cited.likely
            default = self._catalog.reference(successor) if successor else ""
            typed = self._dialogue.ask("cite_instead", default, rule=cited.citation.rule)
            refs = re.findall(r"[^\s,;]+", with_references(typed))
            instead += [read_citation(self._catalog.base, ref) for ref in refs]
        return reviewing.confirmed(self._catalog, ruling, instead)

    def _superseded(self, ruling: Ruling) -> Ruling | None:
        successor = self._dialogue.ask("successor")
        if not successor:
            form = RulingForm(self._catalog, self._dialogue, {"topic": ruling.topic})
            if (written := form.fill(self._reviewer)) is None:
                return None
            successor = written.id
            self._reload()
        return reviewing.superseded(self._catalog, ruling, successor)

    def _saved(self, ruling: Ruling) -> None:
        self._decided.add(ruling.id)
        self._dialogue.tell("saved", id=ruling.id, topic=ruling.topic)
        self._reload()

    def _reload(self) -> None:
        self._catalog = Catalog(self._catalog.base.reopened())

    def _lines(self, ruling: Ruling, position: str) -> Iterator[Line]:
        catalog, lang = self._catalog, self._dialogue.lang
        shown = reviewing.review_view(catalog, ruling, lang)
        yield from layout.section(f"[{position}] {ruling.id}")
        yield from layout.ruling_lines(shown, lang)
        # A sign-off vouches for every language of the ruling.
        for other in ruling.wordings.keys() - {shown["lang"]}:
            wording = ruling.wordings[other]
            yield from layout.section(f"{ruling.id} {self._dialogue.text(f'in_{other}')}")
            texts = (wording.question, wording.verdict, wording.explanation, wording.example)
            yield from (Line(text, indent=2) for text in texts if text)
        sound = (c.rule for c in catalog.cited(ruling) if c.state in ("current", "moved"))
        yield from layout.rule_list([rule_view(catalog, r, lang) for r in sound if r], lang)
        yield from change_lines(shown, self._dialogue)
        yield Line()


def change_lines(shown: ReviewView, dialogue: Dialogue) -> Iterator[Line]:
    for change in shown["changes"]:
        old, new = change["old_text"], change["new_text"]
        state = label(f"entry.{change['state']}", dialogue.lang)
        yield from layout.section(f"{change['from']} {change['heading']} ({state})")
        yield Line(old or dialogue.text("no_old_text"), label=dialogue.text("before"), indent=2)
        if new:
            now = dialogue.text(
                "now" if change["state"] == "changed" else "perhaps", id=change["to"]
            )
            yield Line(new, label=now, indent=2)
        if old and new:
            yield Line(marked(word_changes(old, new)), label=dialogue.text("difference"), indent=2)
    for card in shown["changed_cards"]:
        yield from layout.section(dialogue.text("card_changed", name=layout.card_title(card)))
        yield from layout.oracle_lines(card, 2, dialogue.lang)
