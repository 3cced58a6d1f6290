import click

from kb.cli.options import json_option, lang_option, mention_problems, open_base
from kb.cli.output import print_json, say, warn
from kb.cli.posting import format_option, limit_option, short_option


@click.group("pin")
def command() -> None:
    """Track pinned forum answers, and learn when they go stale.

    \b
    Examples:
      kb pin add blink-aura --url https://forum.example.org/t/12 --format discourse
      kb pin check
      kb pin update blink-aura
    """


@command.command("add")
@click.argument("references", nargs=-1, required=True, metavar="REF...")
@click.option("--url", required=True, metavar="THREAD", help="Where it was posted.")
@format_option
@limit_option
@short_option
@lang_option
@click.option("--id", "pin_id", default="", help="The pin's name. Default: after the first REF.")
def add(
    references: tuple[str, ...],
    url: str,
    format_name: str,
    limit: int | None,
    short: bool,
    lang: str,
    pin_id: str,
) -> None:
    """Record what was posted where. Give the same REFs and options as to `kb post`.

    \b
    Example:
      kb pin add topic:manifest --url https://forum.example.org/t/12 --format bbcode --lang fr
    """
    from kb.publish.pins.recording import add_pin

    pin = add_pin(
        open_base(),
        references,
        url=url.strip(),
        format_name=format_name,
        lang=lang,
        limit=limit,
        short=short,
        pin_id=pin_id,
    )
    say(f"Pinned {pin.id}: {', '.join(pin.refs)} at {pin.url}")


@command.command("list")
@lang_option
@json_option
def list_(lang: str, as_json: bool) -> None:
    """List the pins, each with its state.

    \b
    Example:
      kb pin list
    """
    from kb.catalog.catalog import Catalog
    from kb.cli.pin_layout import pin_line
    from kb.publish.pins.checking import list_pins
    from kb.publish.pins.pin_file import pins_path

    catalog = Catalog(open_base())
    pins = list_pins(catalog, lang)
    faults = [p for p in catalog.base.problems if p.place.path == pins_path(catalog.base)]
    for fault in faults:
        warn(str(fault))
    for pin in pins:
        if as_json:
            print_json(pin)
        else:
            say(pin_line(pin))
    if not pins and not faults:
        warn("No pin; `kb pin add` records one.")
    mention_problems(catalog.base.error_count)


@command.command("check")
@click.argument("names", nargs=-1, metavar="[PIN]...")
@lang_option
@json_option
def check(names: tuple[str, ...], lang: str, as_json: bool) -> None:
    """List the stale pins, with what changed and the replacement post. Exits 1 if there are any.

    \b
    Example:
      kb sync && kb pin check
    """
    from kb.catalog.catalog import Catalog
    from kb.catalog.labels import label
    from kb.cli.pin_layout import print_report
    from kb.model.errors import Problem
    from kb.publish.pins.checking import reports
    from kb.publish.pins.pin_file import named_pins, read_pins

    catalog = Catalog(open_base())
    problems: list[Problem] = []
    pins = read_pins(catalog.base, problems)
    for problem in problems:
        warn(str(problem))
    pins = named_pins(pins, names) or pins
    found = reports(catalog, pins, lang)
    for report in found:
        if as_json:
            print_json(report)
        else:
            print_report(report, lang)
    warn(label("pin.summary", lang, total=len(pins), count=len(found)))
    mention_problems(catalog.base.error_count)
    if found or problems:
        click.get_current_context().exit(1)


@command.command("update")
@click.argument("names", nargs=-1, required=True, metavar="PIN...")
@click.option(
    "--ref",
    "references",
    multiple=True,
    help="What the thread now holds, if not the replacement post. Can be repeated.",
)
def update(names: tuple[str, ...], references: tuple[str, ...]) -> None:
    """Mark pins as updated, once the replacement post is on the forum.

    PIN is an id from `kb pin list`, or the thread's address.

    \b
    Example:
      kb pin update blink-aura
    """
    from kb.publish.pins.recording import update_pins

    for pin in update_pins(open_base(), names, references):
        say(f"Updated {pin.id}: {', '.join(pin.refs)} at {pin.url}")


@command.command("remove")
@click.argument("names", nargs=-1, required=True, metavar="PIN...")
def remove(names: tuple[str, ...]) -> None:
    """Stop tracking pins, named by id or by thread address.

    \b
    Example:
      kb pin remove blink-aura
    """
    from kb.publish.pins.recording import remove_pins

    for pin in remove_pins(open_base(), names):
        say(f"Removed {pin.id}: {', '.join(pin.refs)} at {pin.url}")
