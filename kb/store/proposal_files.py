"""Proposals on disk: a file each, in proposals/. Nothing that answers or publishes reads them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from kb.files.fields import Fields
from kb.files.yaml_tree import yaml_files
from kb.files.yaml_writing import dump_yaml
from kb.model.errors import Problem
from kb.model.rulings import Ruling
from kb.store.ruling_files import read_ruling, ruling_fields, topic_name

PROPOSALS_FOLDER = Path("proposals")
REJECTED_FOLDER = PROPOSALS_FOLDER / "rejected"


@dataclass(frozen=True)
class Proposal:
    path: Path
    ruling: Ruling
    # For a topic that the base does not have yet.
    topic_title: Mapping[str, str]
    # For a change to a ruling: that ruling's digest when it was proposed.
    changes: str = ""

    @property
    def name(self) -> str:
        """Its ruling's id, numbered when several proposals have the same one."""
        return self.path.stem


def read_proposals(folder: Path, problems: list[Problem]) -> list[Proposal]:
    """A faulty one is left out and recorded in `problems`."""
    return list(filter(None, (read_proposal(path, problems) for path in yaml_files(folder))))


def read_proposal(path: Path, problems: list[Problem]) -> Proposal | None:
    found: list[Problem] = []
    proposal = None
    if document := Fields.read(path, found):
        document.allow("topic", "title", "changes", "ruling")
        topic = topic_name(path, document.text("topic", required=True))
        if (entry := document.child("ruling")) is None:
            document.report("", "there is no `ruling:`", "see docs/moderators.md")
        elif ruling := read_ruling(entry, topic):
            # Whoever wrote the file, it is for a moderator to sign it off.
            ruling = replace(ruling, reviewed=None)
            proposal = Proposal(path, ruling, document.localized("title"), document.text("changes"))
    errors = [problem for problem in found if not problem.warning]
    problems += errors
    return None if errors else proposal


def proposal_bytes(proposal: Proposal) -> bytes:
    fields = {
        "topic": proposal.ruling.topic,
        "title": proposal.topic_title,
        "changes": proposal.changes,
        "ruling": ruling_fields(proposal.ruling),
    }
    return dump_yaml(fields).encode()
