"""Taking a set, an edition, the cards, a ruling or an article's drafts out of a base."""

from kb.curate.reviewing import refuse_proposal
from kb.curate.saving import written_ids
from kb.curate.withdrawing import remove_ruling
from kb.files import atomic
from kb.files.suggestions import suggestion
from kb.files.transaction import Transaction, transaction
from kb.files.yaml_editing import editing
from kb.files.yaml_tree import yaml_files
from kb.model.errors import KbError, NotFoundError
from kb.model.references import UNDATED, EditionRef
from kb.model.rulings import Topic
from kb.store.base import Base

RULING_PREFIX = "ruling:"


def remove(base: Base, name: str) -> str:
    with base.writing() as base:
        if name == "cards":
            if not base.cards.path.exists():
                raise NotFoundError("this base has no cards; `kb list` shows what it has")
            base.cards.path.unlink()
            return "Removed the cards"
        is_other = name in base.set_names or name in base.topics
        if name.startswith(RULING_PREFIX) or (name in written_ids(base) and not is_other):
            return remove_ruling(base, name.removeprefix(RULING_PREFIX))
        if name in base.rulings:
            base.progress.notice(f"The ruling {name} is left; name it as {RULING_PREFIX}{name}")
        if name not in base.set_names and (topic := base.topics.get(name.removeprefix("topic:"))):
            with transaction(base.root) as files:
                return _remove_drafts(topic, files)
        ref = EditionRef.parse(name)
        if ref is None:
            raise KbError(f"'{name}' is not a set, an edition or a ruling; `kb list` shows them")
        editions = base.editions_of(ref.set)
        if not editions or (ref.date and ref not in editions):
            refuse_proposal(base, name)
            remedy = suggestion(name, base.rulings, "`kb list` shows what it has")
            raise NotFoundError(f"{ref} is not in this base; {remedy}")
        if not ref.date or len(editions) == 1:
            atomic.remove_folder(base.root / "rules" / ref.set)
        elif ref.date == UNDATED:
            with transaction(base.root) as files:
                for path in yaml_files(base.edition_folders[ref]):
                    files.remove(path)
        else:
            atomic.remove_folder(base.edition_folders[ref])
        return f"Removed {ref}"


def _remove_drafts(topic: Topic, files: Transaction) -> str:
    """Finished rulings are people's work, which no import could bring back."""
    drafts = [ruling for ruling in topic.rulings if ruling.draft]
    if not drafts:
        paths = dict.fromkeys([topic.place.path, *(r.place.path for r in topic.rulings)])
        named = " and ".join(map(str, paths))
        raise KbError(f"{topic.id} is a topic with no drafts; to remove it, delete {named}")
    for path in dict.fromkeys(draft.place.path for draft in drafts):
        with editing(path, "rulings", within=files) as entries:
            for draft in drafts:
                if draft.place.path == path:
                    entries.remove(draft.id)
        is_title_needed = topic.moved or len(drafts) < len(topic.rulings)
        if not entries.lineage.items and not (path == topic.place.path and is_title_needed):
            files.remove(path)
    return f"Removed {len(drafts):,} drafts from {topic.id}"
