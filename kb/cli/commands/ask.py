import sys
from pathlib import Path

import click

from kb import Reply
from kb.cli.options import json_option, language_choice, locale_language, mention_problems, open_kb
from kb.cli.output import Line, print_json, print_lines, say, screen_size, while_read
from kb.cli.posting import format_choice, limit_option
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
@click.option(
    "--format", "format_name", type=format_choice, help="Write the reply as one forum message."
)
@limit_option
@json_option
def command(
    words: tuple[str, ...],
    lang: str | None,
    batch: Path | None,
    brief: bool | None,
    search: bool | None,
    rel: str | None,
    explain: bool,
    format_name: str | None,
    limit: int | None,
    as_json: bool,
) -> None:
    """Answer a rules question, in French or English.

    Exits 0 when a ruling settles the question, and 1 otherwise. With no question, opens a
    prompt, where a number opens an item and Tab completes a card's name.

    \b
    Examples:
      kb ask "je lance Changenuage sur une aura manifestée"
      kb ask "does deathtouch work with trample?" --format discord
      kb ask --batch questions.txt --json
    """
    if words and batch:
        raise click.UsageError("give a question or --batch, not both")
    if limit and not format_name:
        raise click.UsageError("--limit is the size of a forum message; give --format too")
    knowledge = open_kb()
    fallback = locale_language()
    # Each reply says so too, which is enough for someone who reads it.
    if as_json or not sys.stdout.isatty():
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

    def show(reply: Reply, more: str = "answer.more") -> None:
        post = knowledge.post_reply(reply, format_name, limit=limit) if format_name else ""
        if as_json:
            print_json(reply.to_json() | ({"parts": [post]} if format_name else {}))
        elif format_name:
            say(post)
        else:
            from kb.cli.reply_layout import brief_lines, reply_lines

            print_lines(brief_lines(reply, screen_size(), more) if is_brief else reply_lines(reply))

    if words:
        reply = ask(" ".join(words))
        show(reply)
        click.get_current_context().exit(reply.status != "answer")
    elif batch:
        for reply in map(ask_leniently, while_read(_batch(batch))):
            if not as_json:
                print_lines([Line(), Line(f"> {reply.question}", "title")])
            show(reply)
    else:
        from kb.cli.prompt import Prompt

        prompt = Prompt(knowledge, lang or fallback)
        for question in while_read(prompt.questions()):
            reply = ask_leniently(question)
            show(reply, more="answer.rest_at_prompt" if reply.jump else "answer.more_at_prompt")
            prompt.last_reply = None if as_json else reply


def _batch(path: Path) -> list[str]:
    from kb.files.decoding import decode, read_text
    from kb.model.limits import TEXT_FILE_BYTES

    if str(path) == "-":
        text = decode(sys.stdin.buffer.read(TEXT_FILE_BYTES + 1), path).text
    else:
        text = read_text(path).text
    return text.removesuffix("\n").split("\n") if text else []
