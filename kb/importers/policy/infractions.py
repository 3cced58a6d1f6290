"""An infraction of the IPG: its penalty, and its parts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from kb.importers.policy.layout import layout, name_of
from kb.importers.policy.lines import Above, Line
from kb.importers.policy.outline import Section
from kb.language.folding import name_key
from kb.model.policy import short_title

# A title may wrap, and the penalty's box may follow it.
_HEADER_LINES = 4


@dataclass
class Infraction:
    # Its lines are those that come before any part.
    section: Section
    penalty: str = ""
    # The penalty in a box just under its title, which is less sure: boxes float.
    leading_box: str = ""
    # By the name of the part, which is also its `number`.
    parts: dict[str, Section] = field(default_factory=dict)


def read_infractions(sections: Sequence[Section]) -> dict[str, Infraction]:
    """By number. The penalty is beside the title, else in the quick reference, else in a box."""
    boxes: list[str] = []
    found = {}
    for section in sections:
        # The first chapter defines the penalties, under headings that name them.
        if section.number.isalpha() or section.number.partition(".")[0] == "1":
            continue
        if "." in section.number and any(_part(line.text) for line in section.lines):
            found[section.number] = _infraction(section, boxes)
        else:
            section.lines = _without_boxes(section.lines, boxes)
    listed = _quick_reference(sections)
    for position, infraction in enumerate(found.values()):
        title = infraction.section.title
        infraction.penalty = (
            infraction.penalty
            or listed.get(name_key(title))
            or listed.get(name_key(short_title(title)))
            or (boxes[position] if len(boxes) == len(found) else infraction.leading_box)
        )
    return found


def _infraction(section: Section, boxes: list[str]) -> Infraction:
    lines = _without_boxes(section.lines, boxes)
    first = next(index for index, line in enumerate(lines) if _part(line.text))
    header = lines[:first] if first <= _HEADER_LINES else []
    if any(line.text.endswith(".") for line in header):
        header = []
    title, penalty = _split_penalty(" ".join([section.title, *(line.text for line in header)]))
    infraction = Infraction(Section(section.number, re.sub(" ?[–—] ?| - ", " — ", title)), penalty)
    leading: list[str] = []
    _without_boxes(section.lines[:2], leading)
    infraction.leading_box = "".join(leading[:1])
    current = infraction.section
    for line in lines[len(header) :]:
        label, _, rest = line.text.partition(":")
        if name := _part(line.text):
            current = infraction.parts.setdefault(name, Section(name, label))
            continue
        if label[:1].isupper() and (name := name_of(layout()["inline_parts"], label.strip())):
            is_first = name not in infraction.parts
            current = infraction.parts.setdefault(name, Section(name, label.strip()))
            # The part's title stands for the first label. Later ones tell the cases apart.
            line = Line(rest.strip() if is_first else line.text, Above.SPACE)
        if line.text:
            current.lines.append(line)
    return infraction


def _part(text: str) -> str:
    # Without spaces, since an extractor may put one inside a word.
    squeezed = text.removesuffix(":").replace(" ", "")
    return name_of(layout()["parts"], squeezed) if text[0].isupper() else ""


def _split_penalty(text: str) -> tuple[str, str]:
    """The text without the penalty that ends it, and that penalty."""
    for name, pattern in layout()["penalties"].items():
        box = rf" (?:penalty:? )?(?:{pattern})\*?(?: penalty)?$"
        if match := re.search(box, text, re.IGNORECASE):
            return text[: match.start()], name
    return text.removesuffix(" Penalty"), ""


def _without_boxes(lines: Sequence[Line], boxes: list[str]) -> list[Line]:
    """In old editions a box that says "Penalty" floats, and lands anywhere on its page."""
    kept: list[Line] = []
    is_cut = False
    for line in lines:
        rest, penalty = _split_penalty(f" {line.text}")
        has_label = bool(kept) and kept[-1].text == "Penalty"
        if penalty and not rest and (has_label or line.text.startswith("Penalty")):
            boxes.append(penalty)
            kept, is_cut = kept[:-1] if has_label else kept, True
        else:
            kept.append(Line(line.text, Above.PAGE_END) if is_cut else line)
            is_cut = False
    return kept


def _quick_reference(sections: Sequence[Section]) -> dict[str, str]:
    table = next((s for s in sections if s.number.isalpha() and "penalt" in s.title.lower()), None)
    rows = (_split_penalty(line.text) for line in (table.lines if table else ()))
    return {name_key(name): penalty for name, penalty in rows if penalty}
