"""How long work tells its caller what it is doing."""


class Progress:
    """Says nothing. The command line overrides it to write to stderr."""

    def step(self, label: str, total: int | None = None) -> None:
        """A stage begins; `total` is its size, when known."""

    def advance(self, amount: int = 1) -> None:
        """Part of the current stage is done."""

    def notice(self, message: str) -> None:
        """Something the user should know, which does not stop the work."""

    def mention_problems(self, count: int) -> None:
        if count:
            self.notice(f"warning: {count} problem(s) in the base may hide entries; run `kb check`")


SILENT = Progress()
