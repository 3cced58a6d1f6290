"""Taking a set, an edition or the cards out of a base."""

from kb.files import atomic
from kb.files.yaml_tree import yaml_files
from kb.model.errors import KbError, NotFoundError
from kb.model.references import UNDATED, EditionRef
from kb.store.base import Base


def remove(base: Base, name: str) -> str:
    with base.writing() as base:
        if name == "cards":
            if not base.cards.path.exists():
                raise NotFoundError("this base has no cards; `kb list` shows what it has")
            base.cards.path.unlink()
            return "Removed the cards"
        ref = EditionRef.parse(name)
        if ref is None:
            raise KbError(f"'{name}' is not a set or an edition; `kb list` shows them")
        editions = base.editions_of(ref.set)
        if not editions or (ref.date and ref not in editions):
            raise NotFoundError(f"{ref} is not in this base; `kb list` shows what it has")
        if not ref.date or len(editions) == 1:
            atomic.remove_folder(base.root / "rules" / ref.set)
        elif ref.date == UNDATED:
            for path in yaml_files(base.edition_folders[ref]):
                path.unlink()
        else:
            atomic.remove_folder(base.edition_folders[ref])
        return f"Removed {ref}"
