"""`kb review --proposals` as a conversation: each is approved, edited or rejected in turn."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from kb.catalog.catalog import Catalog
from kb.cli.dialogue import Dialogue, Interrupted
from kb.cli.output import Line, warn
from kb.cli.review_layout import Cut, ProposalContext, proposal_lines
from kb.cli.review_prompt import choose_under
from kb.cli.ruling_form import RulingForm
from kb.curate import proposing
from kb.curate.takeovers import Rivals
from kb.model.errors import KbError
from kb.store.proposal_files import Proposal, read_proposal

_CHOICES = ("skip", "approve", "edit", "reject", "quit")
_MOST_NEAREST = 3


def context_of(rivals: Rivals, proposal: Proposal) -> ProposalContext:
    takeover = next(iter(rivals.takeovers([proposal.ruling])), None)
    return ProposalContext(proposal, takeover, rivals.nearest(proposal.ruling, _MOST_NEAREST))


class ProposalSession:
    def __init__(self, catalog: Catalog, dialogue: Dialogue) -> None:
        self._catalog, self._rivals = catalog, Rivals(catalog.base)
        self._dialogue = dialogue

    def run(self, proposals: list[Proposal]) -> None:
        try:
            for position, proposal in enumerate(proposals, 1):
                if not self._review(proposal, f"{position}/{len(proposals)}"):
                    break
        except Interrupted:
            pass
        self._dialogue.tell("proposals_left", count=proposing.proposal_count(self._catalog.base))

    def _review(self, listed: Proposal, position: str) -> bool:
        """False when the moderator quits."""
        while listed.path.exists() and (proposal := read_proposal(listed.path, [])):
            context = context_of(self._rivals, proposal)
            lines = partial(self._lines, context, position)
            choice = choose_under(self._dialogue, lines, _CHOICES, {"approve": Cut.EXTRAS})
            if choice in ("skip", "quit"):
                return choice == "skip"
            try:
                self._decide(context, choice)
            except KbError as error:
                warn(str(error))
                self._reload()
        return True

    def _decide(self, context: ProposalContext, choice: str) -> None:
        base, proposal = self._catalog.base, context.proposal
        if choice == "reject":
            proposing.reject(base, [proposal])
            self._dialogue.tell("rejected", id=proposal.name)
        elif choice == "edit":
            save = partial(proposing.amend, base, proposal)
            RulingForm(self._catalog, self._dialogue, {}, proposal.ruling, save).fill("")
            # The catalog remembers the rules that the proposal cited.
            self._catalog = Catalog(base)
        else:
            self._approve(context)

    def _approve(self, context: ProposalContext) -> None:
        base, (proposal, takeover, _) = self._catalog.base, context
        ruling, choose = proposal.ruling, self._dialogue.choose
        rulings = [ruling]
        is_outdated = proposing.is_outdated(base, proposal)
        if is_outdated and choose("overwrite", ("no", "yes"), id=ruling.id) == "no":
            return
        if takeover:
            choice = choose("beside", ("back", "both", "retire"), id=takeover.old.id)
            if choice == "back":
                return
            if choice == "retire":
                rulings.append(replace(takeover.old, superseded_by=ruling.id))
        proposing.approve(base, [proposal], rulings, overwrite=is_outdated)
        self._dialogue.tell("saved", id=ruling.id, topic=ruling.topic)
        self._reload()

    def _reload(self) -> None:
        self._catalog = Catalog(self._catalog.base.reopened())
        self._rivals = Rivals(self._catalog.base)

    def _lines(self, context: ProposalContext, position: str, cut: Cut) -> Iterable[Line]:
        proposal = context.proposal
        title = self._dialogue.text("proposal", id=proposal.name, topic=proposal.ruling.topic)
        lang = self._dialogue.lang
        return proposal_lines(self._catalog, context, f"[{position}] {title}", lang, cut)
