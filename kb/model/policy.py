"""Tournament policy: its documents, penalties and rules enforcement levels."""

POLICY_SETS = GUIDE_SET, TOURNAMENT_SET, REGULAR_SET = ("ipg", "mtr", "jar")
POLICY_TITLES = {
    GUIDE_SET: {"en": "Infraction Procedure Guide", "fr": "Guide de procédure d’infraction"},
    TOURNAMENT_SET: {"en": "Magic Tournament Rules", "fr": "Règles de tournoi de Magic"},
    REGULAR_SET: {"en": "Judging at Regular REL", "fr": "Arbitrer en REL Regular"},
}
# From the lightest.
PENALTIES = ("none", "warning", "game-loss", "match-loss", "disqualification")
# Competitive includes Professional.
LEVELS = ("regular", "competitive", "all")
# In a section's text, a line that holds this is a row of a table.
CELL_SEPARATOR = " | "


def short_title(title: str) -> str:
    """ "Slow Play" for "Tournament Error — Slow Play". "Minor" alone would name nothing."""
    name = title.rpartition(" — ")[2]
    return title if name in ("Minor", "Major") else name
