"""A forum post of numbered rules, cut into sections, rules and subrules."""

import re
from collections import Counter
from dataclasses import dataclass, field

from kb.importers.numbering import run_on_rule
from kb.importers.posts.paragraphs import BULLET, NUMBERED, Document, Paragraph
from kb.importers.wording import EXAMPLE, excerpt, is_heading, starts_sentence, wording
from kb.language.folding import fold
from kb.model import numbers
from kb.model.errors import Place
from kb.model.mentions import find_mentions
from kb.model.references import EditionRef
from kb.model.rules import Rule, RuleWording


@dataclass
class _Draft:
    number: str
    line: int
    paragraphs: list[str]
    examples: list[str] = field(default_factory=list)


def looks_like_numbered_post(document: Document) -> bool:
    """An article may number its headings, but its text is not in numbered paragraphs."""
    paragraphs = document.paragraphs
    numbered = [paragraphs[index].text for index in _openings(paragraphs)]
    sentences = [text for text in numbered if not is_heading(text)]
    total = sum(len(paragraph.text) for paragraph in paragraphs)
    return bool(sentences) and sum(map(len, numbered)) > total / 4


class NumberedPost:
    """Parses on construction. What it has to say is added to the document's notices."""

    def __init__(self, document: Document, edition: EditionRef) -> None:
        self._document = document
        self.title = ""
        self.chatter: list[str] = []
        self.rules = self._rules(self._drafts(), edition)
        self._report_dangling_references()

    def _drafts(self) -> list[_Draft]:
        paragraphs = self._document.paragraphs
        openings = _openings(paragraphs)
        last = max(openings)
        drafts: list[_Draft] = []
        is_open = False
        for index, paragraph in enumerate(paragraphs):
            if opening := openings.get(index):
                self._open(drafts, paragraph, opening)
                is_open = True
            elif index == 0 and is_heading(paragraph.text):
                self.title = paragraph.text
            elif is_open and not paragraph.set_apart:
                is_open = self._continue(drafts[-1], paragraph, is_last=index > last)
            else:
                is_open = False
                self._set_aside(paragraph)
        return drafts

    def _open(self, drafts: list[_Draft], paragraph: Paragraph, opening: re.Match[str]) -> None:
        notice, line = self._document.notice, paragraph.line
        number, text = opening["number"], paragraph.text[opening.end() :]
        if opening["deeper"]:
            notice(line, f"{number}{opening['deeper']} has a third level", f"kept within {number}")
            if not drafts or drafts[-1].number != number:
                drafts.append(_Draft(number, line, []))
            drafts[-1].paragraphs.append(paragraph.text)
            return
        if text and not opening["gap"].endswith(" "):
            notice(line, f"glued number: no space after {number}", "read as a rule")
        while glued := run_on_rule(text, number):
            notice(line, f"glued number: {glued[1]} is inside {number}", "read as its own rule")
            drafts.append(_Draft(number, line, [text[: glued.start()]]))
            number, text = glued[1], text[glued.end() :]
        drafts.append(_Draft(number, line, [text] if text else []))

    def _continue(self, draft: _Draft, paragraph: Paragraph, *, is_last: bool) -> bool:
        """Files an unnumbered paragraph, and tells whether it went with the rule."""
        text = paragraph.text
        is_announced = not draft.paragraphs or draft.paragraphs[-1].endswith(":")
        if example := EXAMPLE.match(text):
            draft.examples.append(text[example.end() :] or text)
        elif is_announced or paragraph.indent or BULLET.match(text):
            draft.paragraphs.append(text)
        elif is_last or is_heading(text) or re.search(wording()["chatter"], fold(text)):
            self._set_aside(paragraph)
            return False
        else:
            cause = f"“{excerpt(text)}” has no number"
            self._document.notice(paragraph.line, cause, f"kept as part of {draft.number}")
            draft.paragraphs.append(text)
        return True

    def _set_aside(self, paragraph: Paragraph) -> None:
        self.chatter.append(paragraph.text)
        cause = f"“{excerpt(paragraph.text)}” is not a rule"
        self._document.notice(paragraph.line, cause, "kept in the set's preamble")

    def _rules(self, drafts: list[_Draft], edition: EditionRef) -> dict[str, Rule]:
        document = self._document
        parents = {numbers.parent(draft.number) for draft in drafts}
        has_levels = any("." in draft.number for draft in drafts)
        rules: dict[str, Rule] = {}
        uses: Counter[str] = Counter()
        for draft in drafts:
            number = numbers.repeated(draft.number, uses[draft.number])
            if uses[draft.number]:
                first = rules[draft.number].place.line
                cause = f"duplicate number {draft.number} (first on line {first})"
                document.notice(draft.line, cause, f"kept as {number}")
            uses[draft.number] += 1
            if not draft.paragraphs:
                document.notice(draft.line, f"{number} has no text", "check the post")
            first_paragraph, *rest = draft.paragraphs or ["—"]
            may_head = draft.number in parents or (has_levels and "." not in draft.number)
            title = first_paragraph.rstrip(" .:") if "." not in number else first_paragraph
            if may_head and is_heading(title.rstrip(" :")):
                written = RuleWording(title.rstrip(" :"), "\n".join(rest), tuple(draft.examples))
            else:
                written = RuleWording("", "\n".join([first_paragraph, *rest]), (*draft.examples,))
            place = Place(document.path, draft.line)
            rules[number] = Rule(edition, number, {document.lang: written}, place=place)
        return rules

    def _report_dangling_references(self) -> None:
        for rule in self.rules.values():
            written = rule.wording()
            for mention in find_mentions("\n".join([written.text, *written.examples])):
                for number in dict.fromkeys([mention.first, mention.last]):
                    if number not in self.rules:
                        cause = f"dangling reference: {rule.number} cites {number}"
                        self._document.notice(rule.place.line, cause, "the post has no such rule")


def _openings(paragraphs: list[Paragraph]) -> dict[int, re.Match[str]]:
    """The paragraphs that open an entry, by position. "2." may also be an item of a list."""
    found = {i: match for i, p in enumerate(paragraphs) if (match := NUMBERED.match(p.text))}
    dotted = {i: match for i, match in found.items() if _opens_rule(match)}
    plain = {i: match for i, match in found.items() if "." not in match["number"]}
    if not dotted:
        return _flat_openings(paragraphs, plain)
    openings = {}
    # Backwards, since a section is known by the rules under it.
    wanted = ""
    for index in sorted({*dotted, *plain}, reverse=True):
        match = found[index]
        section = numbers.section(match["number"])
        rest = match.string[match.end() :]
        is_titled = len(section) > 2 and "." in match["gap"] and is_heading(rest)
        ends_list = index - 1 in plain and int(plain[index - 1]["number"]) == int(section) - 1
        if index in dotted:
            openings[index], wanted = match, section
        elif is_titled or (section == wanted and not (ends_list and not is_heading(rest))):
            is_within = any(
                numbers.section(dotted[i]["number"]) == section
                for i in range(index - 20, index)
                if i in dotted
            )
            if is_titled or not is_within:
                openings[index], wanted = match, numbers.parent(section) or ""
    return openings


def _opens_rule(match: re.Match[str]) -> bool:
    """Not a date such as 12.03.2015, nor an amount such as "1.5 times"."""
    rest = match.string[match.end() :]
    is_marked = bool(match["gap"].strip()) or not match["number"].replace(".", "").isdigit()
    is_long = len(numbers.section(match["number"])) > 2
    is_date = re.fullmatch(r"\.[0-9]{4}", match["deeper"]) is not None
    opens = starts_sentence(rest) or not rest or is_marked or is_long or len(rest.split()) > 3
    return "." in match["number"] and opens and not is_date


def _flat_openings(
    paragraphs: list[Paragraph], plain: dict[int, re.Match[str]]
) -> dict[int, re.Match[str]]:
    """Rules numbered 1, 2, 3. A list that has a lead-in, or starts again, is an article's."""
    openings = {i: match for i, match in plain.items() if match["gap"].strip()[:1] in (".", ":")}
    written = [int(match["number"]) for match in openings.values()]
    if len(written) < 3 or written != sorted(written):
        return {}
    first = min(openings)
    has_lead_in = first > 0 and not is_heading(paragraphs[first - 1].text)
    is_worded = not openings[first][0][0].isdigit()
    return {} if has_lead_in and not is_worded else openings
