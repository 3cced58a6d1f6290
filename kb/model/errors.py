"""What can go wrong. Every message names the cause and the next step."""

from dataclasses import dataclass
from pathlib import Path


class KbError(Exception):
    """Bad usage or unreadable input."""


class NotFoundError(KbError):
    """A reference names nothing, or several things."""


class UnknownNameError(NotFoundError):
    """Nothing has exactly this name."""

    def __init__(self, name: str, remedy: str) -> None:
        super().__init__(name, remedy)

    def __str__(self) -> str:
        return "nothing is called '{}'; {}".format(*self.args)

    def suggesting(self, references: list[str]) -> "UnknownNameError":
        listed = " or ".join(f"'{reference}'" for reference in references[:8])
        return UnknownNameError(self.args[0], f"did you mean {listed}?") if listed else self


@dataclass(frozen=True, order=True)
class Place:
    path: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    cause: str
    remedy: str
    warning: bool = False

    def __str__(self) -> str:
        label = "warning: " if self.warning else ""
        return f"{self.place}: {label}{self.cause}; {self.remedy}"


class FileError(KbError):
    """A whole file cannot be read."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem
