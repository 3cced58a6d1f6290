"""Rulings that wait for a moderator: proposing them, and approving or rejecting each."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kb.curate.saving import completed, faults_of, save_rulings, written_ids
from kb.files.suggestions import suggestion
from kb.files.transaction import Transaction, transaction
from kb.files.yaml_tree import as_tree, yaml_files
from kb.model.errors import KbError, NotFoundError, Problem
from kb.model.progress import SILENT
from kb.model.rulings import Ruling
from kb.store.base import Base
from kb.store.proposal_files import (
    PROPOSALS_FOLDER,
    REJECTED_FOLDER,
    Proposal,
    proposal_bytes,
    read_proposal,
    read_proposals,
)
from kb.store.ruling_files import ruling_fields

# More than this many take long enough to show progress.
_WRITTEN_AT_ONCE = 200


class Folder:
    """Writes proposals to a folder, each under a name of its own."""

    def __init__(self, path: Path, files: Transaction) -> None:
        self._path, self._files = path, files
        self._taken = {known.stem.lower() for known in yaml_files(path)}

    def put(self, proposal: Proposal) -> Proposal:
        name, number = proposal.ruling.id, 1
        while name in self._taken:
            number += 1
            name = f"{proposal.ruling.id}-{number}"
        self._taken.add(name)
        filed = replace(proposal, path=self._path / f"{name}.yaml")
        self._files.write(filed.path, proposal_bytes(filed))
        return filed


def waiting_proposals(base: Base) -> list[Proposal]:
    return read_proposals(base.root / PROPOSALS_FOLDER, base.problems)


def proposal_count(base: Base) -> int:
    return len(yaml_files(base.root / PROPOSALS_FOLDER))


def named_proposals(base: Base, names: Iterable[str]) -> list[Proposal]:
    paths = {path.stem: path for path in yaml_files(base.root / PROPOSALS_FOLDER)}
    found = []
    for name in dict.fromkeys(names):
        if name not in paths:
            remedy = suggestion(name, paths, "`kb review --proposals --list` shows them")
            raise NotFoundError(f"no proposal is called '{name}'; {remedy}")
        problems: list[Problem] = []
        if (proposal := read_proposal(paths[name], problems)) is None:
            raise KbError("\n".join(map(str, problems)))
        found.append(proposal)
    return found


def unseen(base: Base, rulings: Iterable[Ruling]) -> tuple[list[Ruling], Counter[str]]:
    """Those that no moderator has been sent yet, and how many are `waiting` or `rejected`."""
    known = {
        _digest(proposal.ruling): state
        for state, folder in (("rejected", REJECTED_FOLDER), ("waiting", PROPOSALS_FOLDER))
        for proposal in read_proposals(base.root / folder, [])
    }
    states = [(ruling, known.get(_digest(ruling), "")) for ruling in rulings]
    return [r for r, state in states if not state], Counter(state for _, state in states if state)


def propose(
    base: Base, rulings: Sequence[Ruling], titles: Mapping[str, Mapping[str, str]] | None = None
) -> list[Proposal]:
    """Call it inside `base.writing()`. A ruling with a known id proposes to change that one."""
    progress = base.progress if len(rulings) > _WRITTEN_AT_ONCE else SILENT
    progress.step("Saving the proposals", len(rulings))
    proposals = []
    with transaction(base.root) as files:
        folder = Folder(base.root / PROPOSALS_FOLDER, files)
        for ruling in rulings:
            old = base.rulings.get(ruling.id)
            title = (titles or {}).get(ruling.topic, {})
            proposal = Proposal(Path(), _checked(base, ruling), title, _digest(old) if old else "")
            proposals.append(folder.put(proposal))
            progress.advance()
    return proposals


def is_outdated(base: Base, proposal: Proposal) -> bool:
    """Whether it would overwrite a ruling other than the one that its writer saw."""
    old = base.rulings.get(proposal.ruling.id)
    return old is not None and _digest(old) != proposal.changes


def amend(base: Base, proposal: Proposal, ruling: Ruling) -> None:
    """What was sent is kept as rejected, so that the same sheet does not bring it again."""
    with base.writing() as base, transaction(base.root) as files:
        _require_unchanged([proposal])
        Folder(base.root / REJECTED_FOLDER, files).put(proposal)
        files.write(proposal.path, proposal_bytes(replace(proposal, ruling=_checked(base, ruling))))


def reject(base: Base, proposals: Sequence[Proposal]) -> None:
    with base.writing() as base, transaction(base.root) as files:
        _require_unchanged(proposals)
        rejected = Folder(base.root / REJECTED_FOLDER, files)
        for proposal in proposals:
            rejected.put(proposal)
            files.remove(proposal.path)


def approve(
    base: Base,
    proposals: Sequence[Proposal],
    rulings: Sequence[Ruling],
    *,
    overwrite: bool = False,
) -> None:
    """Saves `rulings`, which are those of the proposals and any that they supersede."""
    seen = base.rulings
    with base.writing() as base, transaction(base.root) as files:
        _require_unchanged(proposals)
        _require_room(base, proposals, overwrite=overwrite)
        ids = written_ids(base).union(ruling.id for ruling in rulings)
        for ruling in rulings:
            if base.rulings.get(ruling.id) != seen.get(ruling.id):
                raise KbError(f"{ruling.id} was changed by someone else meanwhile; start again")
            if ruling.superseded_by not in ("", *ids):
                raise KbError(f"{ruling.id} names {ruling.superseded_by}; approve that one first")
        _hand_over_twins(base, rulings, ids, files)
        linked = [replace(r, twins=tuple(filter(ids.__contains__, r.twins))) for r in rulings]
        titles = {proposal.ruling.topic: proposal.topic_title for proposal in proposals}
        save_rulings(base, linked, titles, within=files)
        for proposal in proposals:
            files.remove(proposal.path)


def _require_room(base: Base, proposals: Sequence[Proposal], *, overwrite: bool) -> None:
    uses = Counter(proposal.ruling.id for proposal in proposals)
    unreadable = written_ids(base) - base.rulings.keys()
    for proposal in proposals:
        name = proposal.ruling.id
        if uses[name] > 1:
            raise KbError(f"several of these proposals are for {name}; approve only one")
        if name in unreadable:
            raise KbError(f"{name} is in the base, but faulty; run `kb check`")
        if is_outdated(base, proposal) and not overwrite:
            raise KbError(
                f"{name} was added or changed after {proposal.name} was proposed;"
                f" compare them with `kb review --proposals {proposal.name}`"
            )


def _hand_over_twins(
    base: Base, rulings: Sequence[Ruling], ids: set[str], files: Transaction
) -> None:
    """A ruling cannot name a twin that still waits, so that twin will name it instead."""
    named_by: dict[str, list[str]] = {}
    for ruling in rulings:
        for twin in set(ruling.twins) - ids:
            named_by.setdefault(twin, []).append(ruling.id)
    for waiting in waiting_proposals(base) if named_by else ():
        if names := named_by.get(waiting.ruling.id):
            twins = tuple(dict.fromkeys([*waiting.ruling.twins, *names]))
            linked = replace(waiting, ruling=replace(waiting.ruling, twins=twins))
            files.write(waiting.path, proposal_bytes(linked))


def _checked(base: Base, ruling: Ruling) -> Ruling:
    """Only a moderator signs a ruling off, whatever a member's sheet says."""
    ruling = completed(base, replace(ruling, reviewed=None))
    if faults := faults_of(base, ruling):
        raise KbError(f"{ruling.id}: {faults[0]}")
    return ruling


def _require_unchanged(proposals: Iterable[Proposal]) -> None:
    for proposal in proposals:
        if not proposal.path.exists() or read_proposal(proposal.path, []) != proposal:
            raise KbError(f"{proposal.name} was dealt with by someone else meanwhile; start again")


def _digest(ruling: Ruling) -> str:
    """Of what it says, whatever the day, the file and the editions that it was imported with."""
    fields = ruling_fields(ruling)
    said = {name: fields.get(name) for name in ("id", *sorted(ruling.wordings), "superseded_by")}
    said["cites"] = [citation.rule.number for citation in ruling.cites]
    said["cards"] = [card.name for card in ruling.cards]
    said |= {name: fields[name] for name in ("notes", "rel", "penalty", "authority", "concepts")}
    return hashlib.sha256(json.dumps(as_tree(said)).encode()).hexdigest()[:10]
