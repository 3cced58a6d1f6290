"""questions.yaml: questions that a base must go on answering in the same way."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from kb.answer.answerer import Answerer
from kb.answer.reply import Reply
from kb.curate.checks.rulings import successors
from kb.files.fields import Fields
from kb.files.suggestions import suggestion
from kb.model.errors import KbError, Place, Problem
from kb.model.references import RuleRef
from kb.store.base import Base
from kb.store.layout import as_saved
from kb.store.starter import QUESTIONS_FILE, question_name

_STATUSES = ("answer", "ambiguous", "related", "none")


@dataclass(frozen=True)
class Expectation:
    question: str
    expect: str
    status: str
    place: Place


def read_expectations(base: Base) -> list[Expectation]:
    """Faulty ones are left out and recorded in `base.problems`."""
    path = as_saved(base.root / QUESTIONS_FILE)
    document = Fields.read(path, base.problems) if path.exists() else None
    if document is None:
        return []
    document.allow("questions")
    found = []
    for entry in document.children("questions"):
        entry.allow("question", "expect", "status")
        question = entry.text("question", required=True)
        status = entry.choice("status", _STATUSES) if "status" in entry.mapping else ""
        expect = entry.text("expect", required=status in ("", "answer"))
        if question and (expect or status):
            found.append(Expectation(question, expect, status, entry.place()))
    return found


def question_problems(
    base: Base, expectations: list[Expectation], ids: Collection[str], old_starter: Collection[str]
) -> Iterator[Problem]:
    """`ids` includes those of faulty rulings, whose questions are not asked.

    `old_starter` names the starter entries of a base that waits for `kb update`.
    """
    answerer = Answerer(base.root, base.progress)
    for expected in expectations:
        name = expected.expect
        ref = RuleRef.parse(name)
        edition = base.edition(ref.edition) if ref else None
        if ref and edition is None:
            cause = f"the question is not asked, because {ref.edition} is not in this base"
            yield Problem(expected.place, cause, "import it, or delete the question", warning=True)
        elif name and not (ref.number in edition.rules if ref and edition else name in ids):
            remedy = suggestion(name, ids, "correct it, or delete the question")
            yield Problem(expected.place, f"the expected '{name}' does not exist", remedy)
        elif (ref or not name or name in base.rulings) and (
            problem := _problem(base, answerer, expected, old_starter)
        ):
            yield problem


def _problem(
    base: Base, answerer: Answerer, expected: Expectation, old_starter: Collection[str]
) -> Problem | None:
    remedy = "adjust the rulings' `concepts` and `phrasings`, or expect the new reply"
    try:
        reply = answerer.ask(expected.question)
    except KbError as error:
        return Problem(expected.place, f"“{expected.question}” cannot be asked ({error})", remedy)
    if not (cause := _failure(base, reply, expected)):
        return None
    # An upgrade ranks the old starter content anew, which is no fault of the base's keepers.
    involved = [question_name(expected.question), *(entry["id"] for entry in reply.answers[:1])]
    is_ours = all(name in old_starter for name in involved)
    if is_ours:
        remedy = "run `kb update`: the starter content is older than this program"
    return Problem(expected.place, f"“{expected.question}” {cause}", remedy, warning=is_ours)


def _failure(base: Base, reply: Reply, expected: Expectation) -> str:
    answers = [entry["id"] for entry in reply.answers]
    accepted = answers[:1] if expected.status in ("", "answer") else answers
    # A superseded ruling hands its questions over to its successor.
    wanted = {expected.expect, *successors(base, expected.expect)}
    if expected.expect and wanted.isdisjoint([*accepted, *(rule["id"] for rule in reply.rules)]):
        return f"now gets {answers[0] if answers else 'no answer'} instead of {expected.expect}"
    if expected.status not in ("", reply.status):
        return f"now has the status '{reply.status}' instead of '{expected.status}'"
    return ""
