from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kb.cli.options import json_option, open_base
from kb.cli.output import print_json, say

if TYPE_CHECKING:
    from kb.curate.checks.checking import Report
    from kb.model.errors import Problem


@click.command("check")
@json_option
def command(as_json: bool) -> None:
    """Report every problem in the base, with its file and line.

    Exits 1 if there is an error or a ruling that needs review. Warnings alone exit 0.

    \b
    Example:
      kb check
    """
    from kb.curate.checks.checking import check_base

    report = check_base(open_base())
    for problem in map(_from_here, report.problems):
        if as_json:
            fields = {name: value for name, value in asdict(problem).items() if name != "place"}
            place = {"path": str(problem.place.path), "line": problem.place.line}
            print_json({"kind": "problem", **place, **fields})
        else:
            say(" ".join(str(problem).splitlines()))
    warnings = len(report.problems) - report.errors
    if as_json:
        counts = {name: value for name, value in vars(report).items() if name != "problems"}
        print_json({"kind": "summary", "errors": report.errors, "warnings": warnings, **counts})
    else:
        _summarise(report, warnings)
    click.get_current_context().exit(1 if report.errors else 0)


def _from_here(problem: "Problem") -> "Problem":
    path = problem.place.path
    if path.is_relative_to(Path.cwd()):
        return replace(problem, place=replace(problem.place, path=path.relative_to(Path.cwd())))
    return problem


def _summarise(report: "Report", warnings: int) -> None:
    counts = (f"{n} {state}" for state, n in report.citations.items() if n or state != "dead")
    hint = " (`kb sync` imports the rules to check them)" if report.citations["unchecked"] else ""
    say(
        f"Rulings: {report.rulings} ({report.needs_review} to review after a change,"
        f" {report.unreviewed} not signed off). Expected answers: {report.questions}."
    )
    say(f"Citations: {', '.join(counts)}{hint}.")
    if report.proposals:
        say(f"Proposals waiting: {report.proposals}; run `kb review --proposals`.")
    if report.updates:
        say(f"New or corrected starter entries: {report.updates}; run `kb update`.")
    found = f"{report.errors} error(s), {warnings} warning(s)."
    say(found if report.problems else "No problem found.")
