"""Pins laid out for a terminal."""

from collections.abc import Iterator

from kb.catalog.labels import label
from kb.cli.output import Line, print_lines, say
from kb.cli.posting import print_parts
from kb.editions.word_changes import Piece, marked
from kb.model.views import PinView


def pin_line(pin: PinView) -> str:
    refs = ", ".join(pin["refs"])
    return f"{pin['id']} [{pin['state_text']}] {pin['url']} ({pin['format']}, {pin['date']}) {refs}"


def print_report(pin: PinView, lang: str) -> None:
    """What has changed, the replacement post, and what to do next."""
    print_lines(_change_lines(pin, lang))
    if pin["parts"]:
        print_lines([Line(), Line(label("pin.replacement", lang, format=pin["format"]), "label")])
        say()
        print_parts(pin["parts"])
        say()
    if pin["state"] == "stale":
        next_step = "pin.then_update" if pin["parts"] else "pin.then_choose"
        print_lines([Line(label(next_step, lang, id=pin["id"]), "quiet")])
    say()


def _change_lines(pin: PinView, lang: str) -> Iterator[Line]:
    yield Line(f"{pin['id']} [{pin['state_text']}] {pin['url']}", "title")
    for change in pin["changes"]:
        yield Line(change["text"], label="•", indent=2)
        if change["words"]:
            yield Line(marked(Piece(**piece) for piece in change["words"]), indent=6)
    if pin["lost"] and pin["state"] == "stale":
        yield Line(label("pin.left_out", lang, refs=", ".join(pin["lost"])), "notice", indent=2)
