"""Linking chapters, sections and keywords: by name, or else by the rules that they head."""

from collections import defaultdict

from kb.editions.likeness import Pair, clear_winners, union
from kb.editions.links import MARGIN, SAME_HEADING, SAME_PARENT, Links

_SURE = 0.7
# Namesakes of another rank, like Exile the zone and Exile the action, must share some content.
_LEAST_CONTENT = 0.15


def link_titles(links: Links) -> None:
    namesakes = links.new.by_words(links.unclaimed(links.new.titles))
    scores: dict[Pair, float] = {}
    for title in links.unlinked(links.old.titles):
        homes = _homes(links, title)
        same_name = namesakes.get(links.old.words[title], [])
        for target in dict.fromkeys([*same_name, *links.unclaimed(homes)]):
            gone_there = homes.get(target, 0)
            content = min(gone_there, _share_from(links, title, target))
            same_rank = _rank(title) == _rank(target)
            if target in same_name and (
                same_rank or max(gone_there, _text_likeness(links, title, target)) >= _LEAST_CONTENT
            ):
                score = 1 + content + same_rank / 4
            elif content:
                score = content + _name_likeness(links, title, target) / 2 + same_rank / 10
            else:
                continue
            scores[title, target] = score + links.context(title, target)
    links.add(clear_winners(scores, _SURE, MARGIN))
    _link_renamed_keywords(links)


def title_doubts(links: Links, title: str) -> list[str]:
    """Where the rules below a title went, and for a section the free titles named much like it."""
    homes = _homes(links, title)
    found = sorted(homes, key=lambda home: (len(home) == 1, -homes[home]))
    if "." in title:
        return found
    free = links.unclaimed(links.new.titles)
    named = [t for t in free if _rank(t) == _rank(title) and _name_likeness(links, title, t) == 1]
    return list(dict.fromkeys([*found, *named]))


def _link_renamed_keywords(links: Links) -> None:
    """Their rules cannot be linked before they are, so all their text is compared at once."""
    scores: dict[Pair, float] = {}
    targets = [title for title in links.unclaimed(links.new.titles) if "." in title]
    for title in links.unlinked(links.old.titles):
        for target in targets if "." in title else ():
            name = _name_likeness(links, title, target)
            is_in_place = links.context(title, target) > SAME_HEADING + SAME_PARENT
            if name or is_in_place:
                scores[title, target] = _text_likeness(links, title, target) + name / 4
    links.add(clear_winners(scores, _SURE, MARGIN))


def _name_likeness(links: Links, title: str, target: str) -> float:
    one, other = links.old.titles[title], links.new.titles[target]
    return len(one & other) / max(1, min(len(one), len(other)))


def _text_likeness(links: Links, title: str, target: str) -> float:
    old, new = links.old, links.new
    return links.likeness.of(
        union(old.texts[number] for number in old.headed[title]),
        union(new.texts[number] for number in new.headed[target]),
    )


def _homes(links: Links, title: str) -> dict[str, float]:
    """For each new title, the share of this one's rules that are now below it."""
    below = links.old.below[title]
    linked = [links.targets[number][0] for number in below if number in links.targets]
    shares: dict[str, float] = defaultdict(float)
    for target in linked:
        while target := links.new.heading[target]:
            # A few links do not speak for a title whose other rules are lost.
            shares[target] += 1 / max(len(linked), len(below) / 2)
    return shares


def _share_from(links: Links, title: str, target: str) -> float:
    """The share of a new title's linked rules that came from below an old one."""
    linked = [number for number in links.new.below[target] if number in links.sources]
    below = set(links.old.below[title])
    return sum(links.sources[number][0] in below for number in linked) / max(1, len(linked))


def _rank(number: str) -> tuple[bool, bool]:
    """Chapter, section or numbered rule."""
    return len(number) == 1, "." in number
