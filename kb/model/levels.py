"""The rules enforcement levels at which an event may be run."""

from kb.model.errors import KbError

LEVELS = ("regular", "competitive", "professional")


def require_level(rel: str) -> None:
    if rel not in LEVELS:
        raise KbError(f"'{rel}' is not a rules enforcement level; use {', '.join(LEVELS)}")
