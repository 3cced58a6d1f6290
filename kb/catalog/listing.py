"""What a base holds: its sets and topics, and the entries of one."""

from collections.abc import Iterator

from kb.catalog.card_lists import banned_cards, set_cards
from kb.catalog.catalog import Catalog, Entry
from kb.model.errors import NotFoundError
from kb.model.languages import pick
from kb.model.references import UNDATED, EditionRef
from kb.model.rulings import Family, Topic
from kb.model.views import SetView, TopicView
from kb.store.base import Base
from kb.store.families import NO_FAMILY, families


def sets(catalog: Catalog, lang: str) -> Iterator[SetView]:
    base = catalog.base
    for ref in base.edition_folders:
        if edition := base.edition(ref):
            is_alone = len(base.editions_of(ref.set)) == 1 and ref.date == UNDATED
            yield {
                "id": ref.set if is_alone else str(ref),
                "kind": "set",
                "authority": edition.authority,
                "text": pick(edition.title, lang),
                "count": edition.rule_count,
                "current": ref == base.current(ref.set),
            }
    for name, authority, count in (
        ("rulings", "community", len(base.rulings)),
        ("cards", "official", len(base.cards)),
    ):
        if count:
            yield {"id": name, "kind": "set", "authority": authority, "text": name, "count": count}


def topics(catalog: Catalog, lang: str) -> Iterator[TopicView]:
    for family, members in topics_by_family(catalog.base):
        for topic in members:
            yield {
                "id": f"topic:{topic.id}",
                "kind": "topic",
                "authority": "community",
                "text": pick(topic.title, lang),
                "count": len(topic.rulings),
                "family": family.id,
                "family_title": pick(family.title, lang),
            }


def topics_by_family(base: Base) -> list[tuple[Family, list[Topic]]]:
    """The families that have a topic, and their topics, in the order of families.yaml."""
    usual = {name: family.id for family in families().values() for name in family.topics}
    ranks = {name: rank for rank, name in enumerate(usual)}
    grouped: dict[str, list[Topic]] = {name: [] for name in families()}
    for name in sorted(base.topics, key=lambda name: (ranks.get(name, len(ranks)), name)):
        if not (topic := base.topics[name]).is_former:
            grouped[topic.family or usual.get(name, NO_FAMILY)].append(base.whole_topic(name))
    return [(families()[name], members) for name, members in grouped.items() if members]


def entries(catalog: Catalog, name: str, *, headings: bool = False) -> Iterator[Entry]:
    """Of `rulings`, `cards`, a set, an edition, `topic:NAME`, `banned:FORMAT`, `set:CODE`."""
    base = catalog.base
    ref = EditionRef.parse(name)
    topic = base.topics.get(name.removeprefix("topic:")) if name not in base.set_names else None
    kind, colon, rest = name.partition(":")
    if colon and kind in ("banned", "set"):
        yield from (banned_cards if kind == "banned" else set_cards)(catalog, rest)
    elif name == "rulings":
        yield from base.rulings.values()
    elif name == "cards":
        yield from base.cards
    elif topic:
        yield from base.whole_topic(topic.id).rulings
    elif ref:
        edition = base.require_edition(ref)
        for rule in edition.rules.values():
            if headings or not rule.is_division:
                yield rule
        yield from edition.glossary.values()
    else:
        raise NotFoundError(f"'{name}' is not a set or a topic; `kb list` shows the sets")
