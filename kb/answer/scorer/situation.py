"""How far an entry's situation is the question's: its words and its cards, taken together."""

from kb.answer.records import EntryRecord
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.reading import MEANING, Reading


def situation_signals(
    knowledge: Knowledge, reading: Reading, entry: EntryRecord
) -> dict[str, float]:
    rare = knowledge.concept_rarity
    needed = {concept for options in entry["needs"] for concept in options}
    speaks_of = set(entry["speaks_of"])
    on_cards: set[str] = set()
    foreign_cards = 0.0
    for card in reading.cards:
        # A card that causes a situation is not its subject: Cloudshift is not the blinked instant.
        effects = set(card["concepts"]).difference(card["kinds"])
        on_cards.update(effects if effects & needed else card["concepts"])
        if not speaks_of_card(entry, card["view"]["name"]):
            foreign_cards += max((rare.get(c, 1) for c in effects - speaks_of), default=0)
    asked = by_cards = missing = 0.0
    for options in entry["needs"]:
        in_words = [rare[concept] for concept in options if concept in reading.concepts]
        shown = [rare[concept] for concept in options if concept in on_cards]
        if in_words:
            asked += min(in_words)
        elif shown:
            by_cards += min(shown)
        else:
            missing += 1
    is_whole = bool(entry["needs"]) and not missing
    opposed = {c for concept in needed for c in knowledge.excludes.get(concept, ())} - needed
    foreign = [c for c in reading.named if c not in speaks_of]
    kinds = knowledge.question_kinds.intersection(reading.named)
    return {
        "situation_asked": asked,
        "situation_on_cards": by_cards,
        "situation_missing": missing,
        "situation_whole": is_whole,
        "opposite_situation": any(concept in opposed for concept in reading.named),
        "foreign_concepts": sum(rare.get(c, 1) for c in foreign if c in reading.asked),
        "foreign_story": sum(rare.get(c, 1) for c in foreign if c not in reading.asked),
        "foreign_cards": foreign_cards,
        "kind_answered": not kinds.isdisjoint(needed),
        "kind_spoken_of": not kinds.isdisjoint(speaks_of),
        "kind_unsaid": not needed.isdisjoint(knowledge.question_kinds - kinds),
        "interaction": len(entry["about_cards"]),
        "set_named": bool(entry["only_with"]),
        "general": entry["general"],
        "definition_asked": entry["general"] and _asks_only(reading, needed),
        "unfinished": not entry["can_settle"],
    }


def speaks_of_card(entry: EntryRecord, name: str) -> bool:
    return name in entry["cards"] or any(name in options for options in entry["about_cards"])


def _asks_only(reading: Reading, concepts: set[str]) -> bool:
    """ "Trample", or "how does trample work"."""
    keys = {f"concept:{concept}" for concept in (*concepts, MEANING)}
    is_named = not concepts.isdisjoint(reading.named)
    return is_named and all(not keys.isdisjoint(meaning) for meaning in reading.meanings)
