"""The prompt of `kb ask`: questions in turn, a number to open an item, Tab for a card's name."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from kb.answer.presenting import leading_items
from kb.answer.reply import Reply
from kb.api import KnowledgeBase
from kb.catalog.labels import label
from kb.cli import layout
from kb.cli.best_layout import whole_lines
from kb.cli.dialogue import Dialogue, Interrupted
from kb.cli.output import Line, print_lines, warn
from kb.cli.reply_layout import reply_lines
from kb.language.folding import name_key
from kb.model.errors import KbError

_LONGEST_NAME_WORDS = 8


class Prompt:
    def __init__(self, knowledge: KnowledgeBase, lang: str) -> None:
        self._knowledge, self._lang = knowledge, lang
        self.last_reply: Reply | None = None

    def questions(self) -> Iterator[str]:
        """What is typed, but for what acts on the last reply."""
        dialogue = Dialogue(self._lang)
        dialogue.complete_with(lambda line: name_completions(line, self._knowledge.complete))
        warn(label("answer.prompt", self._lang))
        with suppress(Interrupted):
            while typed := dialogue.read():
                if self.last_reply and typed == "+":
                    print_lines(reply_lines(self.last_reply))
                elif self.last_reply and re.fullmatch(r"[0-9]\.?", typed):
                    self._open(self.last_reply, int(typed[0]))
                else:
                    yield typed
                    # A reply may leave only the prompt's own row: a blank would hide its heading.
                    continue
                warn("")

    def _open(self, reply: Reply, number: int) -> None:
        item = dict(enumerate(leading_items(reply), 1)).get(number)
        if item is None:
            warn(label("answer.no_such_item", reply.lang, number=number))
            return
        reference = str(item.get("id") or f"card:{item.get('card')}")
        try:
            entry = self._knowledge.show(reference, reply.lang)
        except KbError as error:
            warn(str(error))
            return
        if entry["kind"] == "card" and item["kind"] in ("ability", "card_ruling"):
            # The card's whole entry would push the item off the screen.
            print_lines(layout.section(layout.card_title(entry)))
            print_lines([*layout.oracle_lines(entry, 2, reply.lang), Line()])
            print_lines(whole_lines(item, reply.lang, is_sure=False))
        else:
            print_lines(layout.entry_lines(entry, reply.lang))


def name_completions(line: str, names_from: Callable[[str], list[str]]) -> tuple[str, list[str]]:
    """The line up to its longest ending that starts a card's name, and those names."""
    starts = [word.start() for word in re.finditer(r"(?<!\w)\w", line)]
    for start in starts[-_LONGEST_NAME_WORDS:]:
        kept, typed = line[:start], line[start:]
        if names := names_from(typed):
            # The line editor puts what the names share in place of what was typed.
            if len(name_key(os.path.commonprefix(names))) < len(name_key(typed)):  # noqa: RUF071
                names = [name for name in names if name.startswith(names[0][: len(typed)])]
            return kept, [name + "]]" * kept.endswith("[[") for name in names]
    return line, []
