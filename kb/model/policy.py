"""Tournament policy: its documents, penalties and rules enforcement levels."""

import re

POLICY_SETS = GUIDE_SET, TOURNAMENT_SET, REGULAR_SET = ("ipg", "mtr", "jar")
POLICY_TITLES = {
    GUIDE_SET: {"en": "Infraction Procedure Guide", "fr": "Guide de procédure d’infraction"},
    TOURNAMENT_SET: {"en": "Magic Tournament Rules", "fr": "Règles de tournoi de Magic"},
    REGULAR_SET: {"en": "Judging at Regular REL", "fr": "Arbitrer au niveau (REL) régulier"},
}
# From the lightest.
PENALTIES = ("none", "warning", "game-loss", "match-loss", "disqualification")
# Competitive includes Professional.
RULING_LEVELS = ("regular", "competitive", "all")
# In a section's text, a line that holds this is a row of a table.
CELL_SEPARATOR = " | "
# "IPG 2.5", "MTR Appendix B" or "ipg:2.5-remedy" in a sentence. It means the same in JavaScript.
_NUMBER = r"[0-9]{1,2}(?:\.[0-9]{1,2})?"
SECTION_MENTION = (
    rf"(?:IPG|MTR|JAR),?\s?(?:§\s?|[Ss]ection\s)?{_NUMBER}"
    r"|(?:IPG|MTR),?\s(?:[Aa]ppendix|[Aa]nnexe)\s[A-Z]|MTR\s[B-F]"
    rf"|(?:ipg|mtr|jar):(?:{_NUMBER}(?:-[a-z]+)?|[A-Z])"
)
_TYPED_SECTION = re.compile(
    rf"({'|'.join(POLICY_SETS)})[\s,:]*(?:§|section|appendix|annexe)?\s*"
    r"([0-9]{1,2}(?:[.,][0-9]{1,2})?(?:-[a-z]+)?|\b[a-z])\.?"
)


def named_section(typed: str) -> tuple[str, str] | None:
    """The set and the number in "IPG 2.5" or "mtr appendix b"."""
    match = _TYPED_SECTION.fullmatch(typed.strip().lower())
    return (match[1], match[2].replace(",", ".").capitalize()) if match else None


def short_title(title: str) -> str:
    """ "Slow Play" for "Tournament Error — Slow Play". "Minor" alone would name nothing."""
    name = title.rpartition(" — ")[2]
    return title if name in ("Minor", "Major") else name


def with_references(typed: str) -> str:
    """With "ipg:2.5" for "IPG 2.5", so that a list of them can be cut at its spaces."""

    def reference(match: re.Match[str]) -> str:
        return ":".join(named_section(match[0]) or (match[0],))

    return re.sub(rf"\b(?:{SECTION_MENTION})(?!\w)", reference, typed, flags=re.IGNORECASE)
