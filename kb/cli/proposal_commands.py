"""What `kb review` does with proposals, as its options say."""

from collections.abc import Sequence

from kb.catalog.catalog import Catalog
from kb.cli.dialogue import Dialogue
from kb.cli.layout import one_line
from kb.cli.output import Line, print_json, print_lines, say, warn, while_read
from kb.cli.proposal_session import ProposalSession, context_of
from kb.curate import proposing, reviewing
from kb.curate.takeovers import Rivals, warn_of_takeovers, warning
from kb.model.errors import KbError
from kb.store.proposal_files import PROPOSALS_FOLDER, Proposal


class ProposalReview:
    def __init__(self, catalog: Catalog, dialogue: Dialogue, *, as_json: bool) -> None:
        self._catalog, self._base = catalog, catalog.base
        self._dialogue, self._lang = dialogue, dialogue.lang
        self._as_json = as_json

    def chosen(
        self, names: Sequence[str], topics: Sequence[str], authors: Sequence[str]
    ) -> list[Proposal]:
        base = self._base
        found = proposing.named_proposals(base, names) or proposing.waiting_proposals(base)
        for problem in base.problems:
            if problem.place.path.parent == base.root / PROPOSALS_FOLDER:
                warn(str(problem))
        is_chosen = reviewing.chooser(base, topics, authors, [one.ruling for one in found])
        chosen = [proposal for proposal in found if is_chosen(proposal.ruling)]
        if not chosen:
            warn(self._dialogue.text("nothing_to_review"))
        return chosen

    def converse(self, proposals: list[Proposal]) -> None:
        if proposals:
            ProposalSession(self._catalog, self._dialogue).run(proposals)

    def print_list(self, proposals: list[Proposal]) -> None:
        rivals = Rivals(self._base)
        for proposal in while_read(proposals):
            _, takeover, nearest = context_of(rivals, proposal)
            shown = reviewing.review_view(self._catalog, proposal.ruling, self._lang)
            is_change = proposal.ruling.id in self._base.rulings
            if self._as_json:
                links = {
                    "proposal": proposal.name,
                    "replaces": is_change,
                    "takes_over": takeover.old.id if takeover else None,
                    "nearest": [ruling.id for ruling in nearest],
                }
                print_json({**shown, **links})
                continue
            say(f"{one_line(shown | {'id': proposal.name}, self._lang)} ({shown['author']})")
            if is_change:
                print_lines(
                    [Line(self._dialogue.text("is_change", id=shown["id"]), "notice", indent=2)]
                )
            if takeover:
                first, _, old = warning(takeover, self._lang).split("\n")
                print_lines([Line(first, "notice", indent=2), Line(old, indent=2)])

    def approve(self, proposals: list[Proposal], reviewer: str | None) -> None:
        rulings = [proposal.ruling for proposal in proposals]
        if reviewer is not None:
            for proposal in proposals:
                if reviewing.is_stale(self._catalog, proposal.ruling):
                    raise KbError(
                        f"{proposal.name} relies on a rule or a card that has changed; approve it"
                        f" without --sign-off, then run `kb review {proposal.ruling.id}`"
                    )
            rulings = [reviewing.signed_off(ruling, reviewer) for ruling in rulings]
        warn_of_takeovers(self._base, rulings, self._lang)
        proposing.approve(self._base, proposals, rulings)
        self._report(proposals, "approved", "saved")

    def reject(self, proposals: list[Proposal]) -> None:
        proposing.reject(self._base, proposals)
        self._report(proposals, "rejected", "rejected")

    def _report(self, proposals: list[Proposal], decision: str, key: str) -> None:
        for proposal in proposals:
            ruling = proposal.ruling
            if self._as_json:
                print_json({"proposal": proposal.name, "id": ruling.id, "decision": decision})
            else:
                name = ruling.id if decision == "approved" else proposal.name
                self._dialogue.tell(key, id=name, topic=ruling.topic)
