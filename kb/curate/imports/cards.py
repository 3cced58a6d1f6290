"""Streaming a card file into a base's card store."""

import re
from pathlib import Path

from kb.files.unpacking import unpacked
from kb.importers.cards.card_file import card_records
from kb.model.errors import KbError
from kb.store.base import Base
from kb.store.card_writer import writing_cards
from kb.store.creating import ignore_imports

# MTGJSON's ModernAtomic and the like have the shape of the complete file.
_ONE_FORMAT = re.compile(r"[A-Za-z]+Atomic")


def import_cards(base: Base, path: Path, encoding: str) -> str:
    base.progress.step(f"Reading {path.name}", path.stat().st_size)
    cards: set[str] = set()
    rulings: set[int] = set()
    is_whole = False
    with writing_cards(base.cards.path) as writer, unpacked(path, base.progress.advance) as stream:
        for record in card_records(stream, path, encoding):
            oracle_id = record.oracle_id
            if record.card:
                oracle_id = writer.put_card(record.card)
                cards.add(oracle_id)
            if record.is_from_whole_list:
                is_whole = not _ONE_FORMAT.match(path.name)
                writer.withdraw_rulings(oracle_id)
            writer.put_rulings(oracle_id, record.rulings)
            rulings.update(hash((oracle_id, ruling.text)) for ruling in record.rulings)
        if not cards and not rulings:
            raise KbError(
                f"{path}: this JSON holds no card or ruling; import MTGJSON's AtomicCards, "
                "one of its set files, or a Scryfall bulk file"
            )
        removed = writer.remove_others() if is_whole else 0
        ignore_imports(base.root)
    gone = f"; removed {removed:,} that it no longer lists" if removed else ""
    return f"{path.name}: {len(cards):,} cards and {len(rulings):,} card rulings{gone}"
