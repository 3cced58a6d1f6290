import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from kb import Reply
from kb.cli.options import json_option, language_choice, locale_language, mention_problems, open_kb
from kb.cli.output import Line, print_json, print_lines, warn, while_read
from kb.model.errors import KbError


@click.command("ask")
@click.argument("words", nargs=-1, metavar="[QUESTION]")
@click.option("--lang", type=language_choice, help="Reply in this language, not the question's.")
@click.option(
    "--batch",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="Answer one question a line; - reads standard input.",
)
@click.option("--explain", is_flag=True, help="Show how the question was read, and the ranking.")
@json_option
def command(
    words: tuple[str, ...], lang: str | None, batch: Path | None, explain: bool, as_json: bool
) -> None:
    """Answer a rules question, in French or English.

    Exits 0 on a sure answer and 1 otherwise. With no question, opens a prompt.

    \b
    Examples:
      kb ask "je lance Changenuage sur une aura manifestée"
      kb ask --batch questions.txt --json
    """
    if words and batch:
        raise click.UsageError("give a question or --batch, not both")
    knowledge = open_kb()
    fallback = locale_language()
    mention_problems(knowledge.problem_count())
    if words:
        reply = knowledge.ask(" ".join(words), lang, explain=explain, fallback=fallback)
        _print(reply, as_json)
        click.get_current_context().exit(reply.status != "answer")
    for question in while_read(_batch(batch) if batch else _prompted(lang or fallback)):
        try:
            reply = knowledge.ask(question, lang, explain=explain, fallback=fallback)
        except KbError as error:
            # One reply a line, whatever the line.
            reply = Reply(question[:200], lang or fallback, "none", notices=[str(error)])
        if batch and not as_json:
            print_lines([Line(), Line(f"> {reply.question}", "title")])
        _print(reply, as_json)


def _print(reply: Reply, as_json: bool) -> None:
    if as_json:
        print_json(reply.to_json())
    else:
        from kb.cli.reply_layout import reply_lines

        print_lines(reply_lines(reply))


def _batch(path: Path) -> list[str]:
    from kb.files.decoding import decode, read_text
    from kb.model.limits import TEXT_FILE_BYTES

    if str(path) == "-":
        text = decode(sys.stdin.buffer.read(TEXT_FILE_BYTES + 1), path).text
    else:
        text = read_text(path).text
    return text.removesuffix("\n").split("\n") if text else []


def _prompted(lang: str) -> Iterator[str]:
    from kb.catalog.labels import label
    from kb.cli.dialogue import Dialogue, Interrupted

    dialogue = Dialogue(lang)
    warn(label("answer.prompt", lang))
    with suppress(Interrupted):
        while question := dialogue.read():
            yield question
            warn("")
