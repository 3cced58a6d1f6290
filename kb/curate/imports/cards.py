"""Streaming a card file into a base's card store."""

from pathlib import Path

from kb.files.unpacking import unpacked
from kb.importers.cards.card_file import card_records
from kb.model.errors import KbError
from kb.store.base import Base
from kb.store.card_store import writing_cards
from kb.store.creating import ignore_imports


def import_cards(base: Base, path: Path, encoding: str) -> str:
    base.progress.step(f"Reading {path.name}", path.stat().st_size)
    names: set[str] = set()
    rulings: set[int] = set()
    with writing_cards(base.cards.path) as writer, unpacked(path, base.progress.advance) as stream:
        for record in card_records(stream, path, encoding):
            oracle_id = record.oracle_id
            if record.card:
                oracle_id = writer.put_card(record.card)
                names.add(record.card.name)
            writer.put_rulings(oracle_id, record.rulings)
            rulings.update(hash((oracle_id, ruling.text)) for ruling in record.rulings)
        if not names and not rulings:
            raise KbError(
                f"{path}: this JSON holds no card or ruling; import MTGJSON's AtomicCards, "
                "one of its set files, or a Scryfall bulk file"
            )
        ignore_imports(base.root)
    return f"{path.name}: {len(names):,} cards and {len(rulings):,} card rulings"
