"""Asking the user, in their language."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType

import click

from kb.catalog.labels import label
from kb.cli.output import Line, clean, echo, print_lines

_COMPLETIONS_LISTED = 12


class Interrupted(click.Abort):
    """Ctrl-C or the end of input, with what had been typed of the answer."""

    def __init__(self, typed: str = "") -> None:
        self.typed = typed


class Dialogue:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._readline: ModuleType | None = None
        self._is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        if self._is_terminal:
            with suppress(ImportError):
                import readline

                self._readline = readline

    def text(self, key: str, **values: object) -> str:
        return label(f"curate.{key}", self.lang, **values)

    def tell(self, key: str, style: str = "", **values: object) -> None:
        print_lines([Line(self.text(key, **values), style)])

    def ask(self, key: str, default: str = "", **values: object) -> str:
        """Enter keeps the default, which a terminal offers for editing; `-` empties it."""
        self.tell(key, "label", **values)
        is_editable = self._readline is not None and "\n" not in default
        if default and not is_editable:
            print_lines([Line(f"[{default}]", "quiet")])
        typed = self.read(default if is_editable else "")
        return "" if typed == "-" else typed if is_editable else typed or default

    def choose(self, key: str, choices: Sequence[str], **values: object) -> str:
        """One of `choices`, by its word or its key in the user's language. Enter: the first."""
        words = {choice: self.text(f"choice_{choice}") for choice in choices}
        typable = {
            spelling: choice
            for choice, word in words.items()
            for spelling in (word.partition("]")[0][-1], word.replace("[", "").replace("]", ""))
        } | {"": choices[0]}
        while True:
            menu = f"{self.text(key, **values)} {', '.join(words.values())}"
            print_lines([Line(menu, "label")])
            if choice := typable.get(self.read().lower()):
                return choice

    def complete_with(self, completions: Callable[[str], tuple[str, list[str]]]) -> None:
        """For Tab. `completions` gives the part of a line to keep, and what may follow it."""
        editor = self._readline
        if editor is None:
            return
        kept = ""
        endings: list[str] = []

        def complete(line: str, index: int) -> str | None:
            nonlocal kept, endings
            if index == 0:
                kept, endings = completions(line)
            return kept + endings[index] if index < len(endings) else None

        def display(*_: object) -> None:
            print_lines([Line(), Line(" · ".join(endings[:_COMPLETIONS_LISTED]), "quiet")])
            echo(clean(f"> {editor.get_line_buffer()}"), nl=False)

        editor.set_completer_delims("")
        editor.set_completer(complete)
        editor.set_completion_display_matches_hook(display)
        is_libedit = "libedit" in (editor.__doc__ or "")
        editor.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")

    def read(self, prefilled: str = "") -> str:
        editor = self._readline
        if editor:
            editor.set_startup_hook(lambda: editor.insert_text(clean(prefilled)))
        try:
            return clean(input("> " if self._is_terminal else "")).strip()
        except EOFError as error:
            raise Interrupted from error
        except KeyboardInterrupt as error:
            raise Interrupted(clean(editor.get_line_buffer()) if editor else "") from error
