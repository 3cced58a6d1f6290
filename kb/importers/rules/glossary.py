"""The glossary of a rulebook, whether or not blank lines fall between its entries."""

import re
from collections.abc import Iterator

from kb.importers.wording import EXAMPLE, ends_sentence, is_heading


def glossary_entries(lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each term, with the lines of its definition."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    name = ""
    definition: list[str] = []
    for index, below in zip(filled, [*filled[1:], None], strict=False):
        line = lines[index].strip()
        following = "" if below is None else lines[below].strip()
        if len(line) == 1 and _could_be_term(following) and (definition or not name):
            continue  # A letter of the alphabet, above its terms.
        after_blank = not lines[index - 1].strip()
        if not name or (definition and _opens_entry(line, definition[-1], following, after_blank)):
            if name:
                yield name, definition
            name, definition = line, []
        else:
            definition.append(lines[index])
    if name:
        yield name, definition


def _opens_entry(line: str, above: str, below: str, after_blank: bool) -> bool:
    if not _could_be_term(line) or above.rstrip().endswith((",", ":")):
        return False
    if after_blank:
        return True
    defines = (
        bool(below) and not (below[0].islower() or below[0] == "(") and not _could_be_term(below)
    )
    return defines and (ends_sentence(above) or above.rstrip(' )”"')[-1:].isalnum())


def _could_be_term(line: str) -> bool:
    if not is_heading(line) or EXAMPLE.match(line) or line[0].islower() or line[0] in "(-•*":
        return False
    long_words = [word for word in line.split() if len(word) > 4 and word[0].isalpha()]
    in_title_case = all(word[0].isupper() for word in long_words) and len(long_words) > 1
    is_prose = re.search(r"[0-9]{3}|\w{3}\. |^[^“]*”|www", line)
    return not is_prose and (len(line) <= 55 or in_title_case)
