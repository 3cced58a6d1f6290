"""A prose article, cut into passages that can each be read alone."""

import re
from dataclasses import dataclass

from kb.importers.posts.paragraphs import BULLET, Document, Paragraph
from kb.importers.wording import EXAMPLE, ends_sentence, excerpt, is_heading, wording
from kb.language.folding import fold
from kb.model.mentions import find_mentions

_PART_NUMBER = re.compile(r"(?:[IVX]+|[A-Z]|[0-9]+(?:\.[0-9]+)*) ?[/.)-] +|[0-9]+\.[0-9.]+ +")
_FOR_EXAMPLE = re.compile(r"(?:par exemple|for example|for instance)\b", re.IGNORECASE)


@dataclass
class Passage:
    line: int
    heading: str
    text: str
    # What a list item depends on, outermost first. Without it, the item may say the opposite.
    lead_ins: tuple[str, ...] = ()
    asked: str = ""
    example: str = ""

    @property
    def verdict(self) -> str:
        return " ".join([*self.lead_ins, self.text])

    @property
    def question(self) -> str:
        """The article's own question, or else what the passage is about."""
        opening = excerpt(re.split(r"(?<=[.!?]) ", self.text)[0], 100)
        about = self.asked or " ".join([*self.lead_ins, opening])
        is_repeated = not self.heading or about.startswith(self.heading)
        return about if is_repeated else f"{self.heading} — {about}"


def looks_like_article(document: Document) -> bool:
    """Sentences about the game: any other text would import as nonsense."""
    texts = [paragraph.text for paragraph in document.paragraphs]
    prose = [text for text in texts if ends_sentence(text) or BULLET.match(text)]
    whole = fold(" ".join(texts))
    game_words = set(re.findall("[a-z]+", whole)) & set(wording()["game"].split())
    is_code = sum(map(whole.count, "=_<>\\")) > len(whole) / 100
    return len(game_words) > 1 and sum(map(len, prose)) > len(whole) / 2 and not is_code


class Article:
    """Parses on construction. What it has to say is added to the document's notices."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.title = ""
        self.passages: list[Passage] = []
        self._heading = self._asked = ""
        # The lists that are open, outermost first: each one's style of bullet, and its lead-ins.
        self._lists: dict[tuple[str, int], tuple[str, ...]] = {}
        # The passage that a list or an example would belong to.
        self._last: Passage | None = None
        paragraphs = document.paragraphs
        for index, paragraph in enumerate(paragraphs):
            below = paragraphs[index + 1].text if index + 1 < len(paragraphs) else ""
            if self._is_heading(paragraph.text, below):
                self._head(paragraph, below, is_first=index == 0)
            elif bullet := BULLET.match(paragraph.text):
                self._item(paragraph, bullet)
            else:
                self._prose(paragraph, below)

    def _is_heading(self, text: str, below: str) -> bool:
        if BULLET.match(text):
            # "1/ New keywords" above prose, unless it ends a list.
            is_numbered = _PART_NUMBER.match(text) and below and not BULLET.match(below)
            return bool(is_numbered) and not self._lists and is_heading(text, 7)
        return is_heading(text) and not text.endswith(("?", "!"))

    def _head(self, paragraph: Paragraph, below: str, *, is_first: bool) -> None:
        number = _PART_NUMBER.match(paragraph.text)
        self._heading = paragraph.text[number.end() if number else 0 :]
        self._lists, self._last, self._asked = {}, None, ""
        if is_first:
            self.title = self._heading
        elif not below or (is_heading(below) and not BULLET.match(below) and below[-1] not in "?!"):
            cause = f"“{paragraph.text}” reads as a heading with no text of its own"
            self._document.notice(paragraph.line, cause, "no draft is made of it")

    def _item(self, paragraph: Paragraph, bullet: re.Match[str]) -> None:
        kind = re.sub("[a-zA-Z]", "a", re.sub("[0-9]+", "1", bullet["mark"].strip()))
        style = kind, paragraph.indent // 2
        if style in self._lists:
            while list(self._lists)[-1] != style:
                self._lists.popitem()
        elif self._last:
            # Each item repeats its lead-in, which alone would be half a ruling.
            lead_in = self.passages.pop()
            self._lists[style] = (*lead_in.lead_ins, f"{lead_in.text} {lead_in.example}".strip())
        else:
            self._lists[style] = tuple(filter(None, [self._asked or self._heading]))
        self._add(paragraph, paragraph.text[bullet.end() :], self._lists[style])

    def _prose(self, paragraph: Paragraph, below: str) -> None:
        text, last = paragraph.text, self._last
        next_item = BULLET.match(below)
        list_goes_on = next_item and re.search("[2-9b-z]|1[0-9]", next_item["mark"])
        if last and (EXAMPLE.match(text) or _FOR_EXAMPLE.match(text)) and not next_item:
            last.example = f"{last.example}\n{text}".strip()
        elif last and (last.text.endswith(":") or (self._lists and list_goes_on)):
            last.text += f" {text}"
        elif text.endswith("?") and below and not below.endswith("?") and not is_heading(below):
            self._lists, self._last, self._asked = {}, None, text
        else:
            self._lists = {}
            self._add(paragraph, text)
            # A list that follows still answers the question; further paragraphs may not.
            self._asked = self._asked if next_item else ""

    def _add(self, paragraph: Paragraph, text: str, lead_ins: tuple[str, ...] = ()) -> None:
        asked = "" if self._lists else self._asked
        if self._asked and self._lists and self._asked not in lead_ins:
            lead_ins = (self._asked, *lead_ins)
        self._last = Passage(paragraph.line, self._heading, text, lead_ins, asked)
        self.passages.append(self._last)
        for mention in find_mentions(text):
            cause = f"the reference to {mention.first} names no edition, so it is not linked"
            self._document.notice(paragraph.line, cause, "add it to the draft's `cites`")
