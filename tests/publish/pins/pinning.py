"""Shorthands for the tests of pins."""

from tests import miniature

THREAD = "https://forum.example.org/t/12"


def pin(kb, *arguments, url=THREAD, status=0):
    return kb("pin", "add", *arguments, "--url", url, "--format", "reddit", status=status)


def stale(kb):
    """The one pin that needs attention."""
    (report,) = kb.json("pin", "check", status=1)
    return report


def changes(report):
    return [(change["kind"], change["ref"], change["to"]) for change in report["changes"]]


def is_quiet(kb):
    result = kb("pin", "check", status=None)
    return (result.exit_code, result.stdout) == (0, "")


def next_edition(kb, *replacements, glossary=miniature.GLOSSARY):
    body = miniature.BODY
    for old, new in replacements:
        assert old in body
        body = body.replace(old, new)
    kb.load(miniature.rulebook("March 4, 2021", body, glossary))


def write_rulings(kb, *rulings):
    kb.write("rulings/beasts.yaml", miniature.topic(*rulings))
