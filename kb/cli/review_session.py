"""`kb review` as a conversation: one ruling at a time, each decision saved at once."""

import re
from functools import partial

from kb.catalog.catalog import Catalog
from kb.cli.dialogue import Dialogue, Interrupted
from kb.cli.output import warn
from kb.cli.review_layout import Cut, ruling_lines
from kb.cli.review_prompt import choose_under
from kb.cli.ruling_form import RulingForm
from kb.curate import reviewing
from kb.curate.citing import read_citation
from kb.model.errors import KbError
from kb.model.policy import with_references
from kb.model.rulings import Citation, Ruling

_CHOICES = ("skip", "confirm", "edit", "supersede", "sign", "quit")
# A sign-off vouches for all of the ruling's text; a confirmation, for all of the changed words.
_VOUCHING = {"sign": Cut.EXTRAS, "confirm": Cut.END_OF_CHANGES}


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
            title = f"[{position}] {ruling.id}"
            lines = partial(ruling_lines, self._catalog, ruling, title, self._dialogue.lang)
            choice = choose_under(self._dialogue, lines, _CHOICES, _VOUCHING)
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
