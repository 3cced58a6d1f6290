"""kb.yaml: a base's format version and its settings."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

from kb.files.fields import Fields, is_address
from kb.model.errors import FileError, Problem
from kb.model.levels import LEVELS

FORMAT_VERSION = 1
WIZARDS_POLICY_PAGE = "https://wpn.wizards.com/en/rules-documents"


@dataclass(frozen=True)
class Settings:
    title: str = "judge-kb"
    # Where the site is published; posts link to it.
    url: str = ""
    # Where "report an error" leads: an https: or mailto: address.
    report_url: str = ""
    # A forum's card tag, with {name} in it. Empty means a plain link.
    card_tag: str = ""
    rules_page: str = "https://magic.wizards.com/en/rules"
    cards_url: str = "https://mtgjson.com/api/v5/AtomicCards.json.xz"
    # The rules enforcement level of questions that name none.
    rel: str = ""
    # Empty means Wizards' page, unless `rules_page` names a mirror.
    policy_page: str = ""


def read_settings(path: Path, problems: list[Problem]) -> Settings:
    document = Fields.read(path, problems)
    if document is None:
        raise FileError(problems[-1])
    version = document.text("format")
    if not version.isdecimal() or len(version) > 6:
        cause = "the base does not say which format it is in"
        raise FileError(Problem(document.place("format"), cause, f"add `format: {FORMAT_VERSION}`"))
    if int(version) > FORMAT_VERSION:
        cause = f"the base is in format {version}, newer than this program's {FORMAT_VERSION}"
        raise FileError(Problem(document.place("format"), cause, "upgrade judge-kb"))
    names = [field.name for field in fields(Settings)]
    document.allow("format", *names)
    given = {name: text for name in names if (text := document.text(name))}
    for name in ("url", "report_url"):
        if not is_address(given.get(name, "")):
            document.report(name, f"'{given.pop(name)}' is not an address", "correct it")
    if "rel" in given:
        given["rel"] = document.choice("rel", LEVELS)
    return replace(Settings(), **given)
