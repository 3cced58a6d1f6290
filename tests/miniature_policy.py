"""Made-up policy documents in Wizards' layout, as text or as a PDF."""

import io
import textwrap

import pypdf
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from tests import miniature

CLOSING = "All trademarks are property of nobody, since this game is made up."
LONG = (
    "A wizard tips a cup over the table, and the tea reaches a card, a candle or a half-finished "
    "score sheet before anybody can stop it. It does not matter whose cup it was, nor whether the "
    "tea was still warm, nor how well-known the wizard is for tipping cups over during long duels."
)
GUIDE = f"""\
1. GENERAL IDEAS
Umpires keep the peace.
1.1. KINDS OF PENALTY
Warning
A frown that is written down.
1.2. GOING BACK
Undo each step, from the last one.
2. TABLE ERRORS
These happen by accident.
2.1. Table Error — Game Rule Violation Warning
Definition
{LONG}
Examples
A. An elbow meets a teapot.
B. A sleeve drags a saucer.
Philosophy
Tea is part of the game.
Additional Remedy
Dry the cards, then go back (see section 1.2).
Upgrade: If the tea was aimed, the penalty is a Game Loss.
Downgrade: If the cup was empty, there is no penalty.
2.2. Table Error — Late Candle Game Loss
Definition
A wizard lights the candle after the bell that section 1.2 of the Magic Tournament Rules describes.
Additional Remedy
Trim the wick.
APPENDIX A — PENALTY QUICK REFERENCE
Infraction Penalty
Game Rule Violation Warning
Late Candle Game Loss
APPENDIX B — CHANGES FROM PREVIOUS VERSIONS
2.1: Saucers count too.
"""
RULES = """\
1. Duels
1.1 Seating
Wizards sit down in this order:
1. The elder sits.
2. The younger sits
1.2 The Bell
The bell rings once, and the rounds are counted in Appendix B.
2. Manners
2.1 Hats
• Hats stay on.
• Hoods come off.
Appendix A—Changes From Previous Versions
Appendix C: Fewer biscuits
Appendix B—Rounds
Players Swiss Rounds Playoff
5-8 3 Single-Elimination
Rounds None (Go home)
9-16 5 Top 4
Appendix C—Biscuits
Bring some.
"""
REGULAR = """\
Be kind to new wizards.
Common Issues
A player drops the candle
Pick it up, and light it again.
A player hums
Ask for another tune.
Serious Problems
• Arson.
"""


def document(title, date, body, *, has_contents=True):
    """Wrapped, with a page number after every seventh line, in the middle of a sentence or not."""
    headings = [
        line.removesuffix(" Warning").removesuffix(" Game Loss")
        for line in body.splitlines()
        if has_contents and _is_heading(line)
    ]
    lines = [title, date, *(f"{heading} {'.' * 12} 2" for heading in headings)]
    lines += [part for line in body.splitlines() for part in textwrap.wrap(line, 72)] + [CLOSING]
    pages = [lines[start : start + 7] for start in range(0, len(lines), 7)]
    return "\f".join("\n".join([str(n), *page, ""]) for n, page in enumerate(pages, 1))


def _is_heading(line):
    is_numbered = line[0].isdigit() or line.lower().startswith("appendix")
    return is_numbered and ":" not in line and "sits" not in line


def ipg(date="March 4, 2020", body=GUIDE):
    return document("MAGIC INFRACTION PROCEDURE GUIDE", f"Effective {date}", body)


def mtr(date="March 5, 2020", body=RULES):
    return document("MAGIC: THE GATHERING® TOURNAMENT RULES", f"Effective {date}", body)


def jar(date="March 6, 2020"):
    title = "Judging at Regular Rules Enforcement Level (REL)"
    return document(title, f"Updated {date}", REGULAR, has_contents=False)


def pdf(text, password=None):
    """A page for each form feed."""
    writer = pypdf.PdfWriter()
    font = _names(Type="Font", Subtype="Type1", BaseFont="Times-Roman", Encoding="WinAnsiEncoding")
    for lines in text.split("\f"):
        page = writer.add_blank_page(612, 792)
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        shown = (f"<{line.encode('cp1252').hex()}> Tj 0 -14 Td" for line in lines.split("\n"))
        stream = DecodedStreamObject()
        stream.set_data(f"BT /F 11 Tf 50 750 Td {' '.join(shown)} ET".encode())
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(password, "owner")
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _names(**pairs):
    return DictionaryObject({NameObject(f"/{k}"): NameObject(f"/{v}") for k, v in pairs.items()})


def load_all(kb):
    """The three documents, and a ruling on the first infraction."""
    for text in (ipg(), mtr(), jar()):
        kb.load(text)
    kb.write("rulings/beasts.yaml", miniature.topic())
    kb(
        *("add", "--id", "tea", "--question", "I spilt my tea", "--author", "A. Tester"),
        *("--verdict", "Dry the cards.", "--explanation", "It is a GRV; see MTR 1.2, not IPG 2.2."),
        *("--cite", "IPG 2.1", "--rel", "competitive", "--penalty", "warning", "--lang", "en"),
    )
    return kb
