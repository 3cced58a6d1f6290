"""One screen of a review, and the choice under it."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence

from kb.cli.dialogue import Dialogue
from kb.cli.output import Line, print_lines, screen_size
from kb.cli.review_layout import Cut, fitted


def choose_under(
    dialogue: Dialogue,
    lines: Callable[[Cut], Iterable[Line]],
    choices: Sequence[str],
    vouching: Mapping[str, Cut],
) -> str:
    """A choice of `vouching` is not taken on a screen cut that far: all is shown first."""
    size = screen_size() if sys.stdout.isatty() else None
    while True:
        screen = fitted(lines, size)
        print_lines([Line(), *screen.lines])
        offered = [*choices[:-1], "more", choices[-1]] if screen.cut else choices
        choice = dialogue.choose("decision", offered)
        is_unseen = choice in vouching and screen.cut >= vouching[choice]
        if choice != "more" and not is_unseen:
            return choice
        size = None
        if is_unseen:
            lines = _with_note(lines, Line(dialogue.text("read_it_all"), "notice"))


def _with_note(lines: Callable[[Cut], Iterable[Line]], note: Line) -> Callable[[Cut], list[Line]]:
    return lambda cut: [*lines(cut), note]
