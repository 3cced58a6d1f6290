import sys
from pathlib import Path

import click

from kb import Reply
from kb.cli.options import json_option, language_choice, locale_language, mention_problems, open_kb
from kb.cli.output import Line, print_json, print_lines, screen_size, while_read
from kb.model.errors import KbError
from kb.model.levels import LEVELS


@click.command("ask")
@click.argument("words", nargs=-1, metavar="[QUESTION]")
@click.option("--lang", type=language_choice, help="Reply in this language, not the question's.")
@click.option(
    "--batch",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="Answer one question a line; - reads standard input.",
)
@click.option(
    "--brief/--all",
    default=None,
    help="One screen, or everything. Default: one screen on a terminal, everything in a pipe.",
)
@click.option(
    "--search/--no-search",
    default=None,
    help="Search for the words that get no reply. Default: yes, except in a JSON batch.",
)
@click.option(
    "--rel",
    type=click.Choice(LEVELS, case_sensitive=False),
    help="The rules enforcement level, unless the question names one. Default: competitive.",
)
@click.option("--explain", is_flag=True, help="Show how the question was read, and the ranking.")
@json_option
def command(
    words: tuple[str, ...],
    lang: str | None,
    batch: Path | None,
    brief: bool | None,
    search: bool | None,
    rel: str | None,
    explain: bool,
    as_json: bool,
) -> None:
    """Answer a rules question, in French or English.

    Exits 0 on a sure answer or a card's legality, and 1 otherwise. With no question, opens a
    prompt, where a number opens an item and Tab completes a card's name.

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
    is_brief = sys.stdout.isatty() if brief is None else brief
    searches = not (batch and as_json) if search is None else search

    def ask(question: str) -> Reply:
        return knowledge.ask(
            question, lang, explain=explain, fallback=fallback, search=searches, rel=rel or ""
        )

    def ask_leniently(question: str) -> Reply:
        """One reply a line, whatever the line."""
        try:
            return ask(question)
        except KbError as error:
            return Reply(question[:200], lang or fallback, "none", notices=[str(error)])

    if words:
        reply = ask(" ".join(words))
        _print(reply, as_json, is_brief)
        click.get_current_context().exit(not (reply.status == "answer" or reply.is_legality))
    elif batch:
        for reply in map(ask_leniently, while_read(_batch(batch))):
            if not as_json:
                print_lines([Line(), Line(f"> {reply.question}", "title")])
            _print(reply, as_json, is_brief)
    else:
        from kb.cli.prompt import Prompt

        prompt = Prompt(knowledge, lang or fallback)
        for question in while_read(prompt.questions()):
            reply = ask_leniently(question)
            _print(reply, as_json, is_brief, more="answer.more_at_prompt")
            prompt.last_reply = None if as_json else reply


def _print(reply: Reply, as_json: bool, is_brief: bool, more: str = "answer.more") -> None:
    if as_json:
        print_json(reply.to_json())
    else:
        from kb.cli.reply_layout import brief_lines, reply_lines

        print_lines(brief_lines(reply, screen_size(), more) if is_brief else reply_lines(reply))


def _batch(path: Path) -> list[str]:
    from kb.files.decoding import decode, read_text
    from kb.model.limits import TEXT_FILE_BYTES

    if str(path) == "-":
        text = decode(sys.stdin.buffer.read(TEXT_FILE_BYTES + 1), path).text
    else:
        text = read_text(path).text
    return text.removesuffix("\n").split("\n") if text else []
