"""The text of a PDF, with an empty line wherever the page leaves space between two lines."""

import io
import logging
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import pypdf

from kb.files.decoding import normalized
from kb.model.errors import KbError
from kb.model.limits import MEGABYTE, PDF_BYTES, PDF_PAGE_BYTES, PDF_PAGES
from kb.model.progress import Progress

# Relative to the usual distance between two lines of the page.
_PARAGRAPH_GAP = 1.2
# A document names itself on its cover, or on the page after it.
_OPENING_PAGES = 2

# It reports every repair that it makes, which tells our users nothing.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class Pdf:
    """Reads only its opening until the whole is asked for, so that a wrong file costs little."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._path = path
        if len(data) > PDF_BYTES:
            raise self._over(f"{PDF_BYTES // MEGABYTE} MB")
        if b"%%EOF" not in data[-1024:]:
            raise KbError(f"{path}: the PDF is truncated; download it again")
        with self._reading():
            reader = pypdf.PdfReader(io.BytesIO(data))
            # One that only forbids printing or editing opens with no password.
            if reader.is_encrypted and not reader.decrypt(""):
                raise self._encrypted()
            self._pages = reader.pages
            if len(self._pages) > PDF_PAGES:
                raise self._over(f"{PDF_PAGES} pages")
            self.opening = "\n".join(map(self._page_text, self._pages[:_OPENING_PAGES]))
        if not any(map(str.isalpha, self.opening)):
            raise KbError(
                f"{path}: the PDF has no text, so it is probably scanned; download Wizards' own"
            )

    def text(self, progress: Progress) -> str:
        texts = [self.opening]
        with self._reading():
            rest = self._pages[_OPENING_PAGES:]
            if rest:
                progress.step(f"Reading {self._path.name}", len(rest))
            for page in rest:
                texts.append(self._page_text(page))
                progress.advance()
        return "\n".join(texts)

    def _page_text(self, page: pypdf.PageObject) -> str:
        contents = page.get_contents()
        if contents is not None and len(contents.get_data()) > PDF_PAGE_BYTES:
            raise self._over(f"{PDF_PAGE_BYTES // MEGABYTE} MB a page")
        return normalized(_spaced(_placed_lines(page)))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except KbError:
            raise
        except pypdf.errors.DependencyError as error:
            raise self._encrypted() from error
        # On a damaged file, pypdf raises whatever the damage leads to.
        except Exception as error:
            raise KbError(
                f"{self._path}: the PDF is truncated or damaged; download it again"
            ) from error

    def _encrypted(self) -> KbError:
        return KbError(f"{self._path}: the PDF is encrypted; download Wizards' own, which is not")

    def _over(self, limit: str) -> KbError:
        return KbError(
            f"{self._path}: the PDF is over the limit of {limit}; check that it is the right file"
        )


def _placed_lines(page: pypdf.PageObject) -> list[tuple[str, float]]:
    """Each line that shows something, with its height on the page."""
    texts = [""]
    heights: dict[int, float] = {}

    def visit(text: str, page_matrix: list[float], matrix: list[float], *_: Any) -> None:
        height = matrix[4] * page_matrix[1] + matrix[5] * page_matrix[3] + page_matrix[5]
        for index, piece in enumerate(text.split("\n")):
            if index:
                texts.append("")
            texts[-1] += piece
            if piece.strip():
                heights.setdefault(len(texts) - 1, height)

    page.extract_text(visitor_text=visit)
    return [(texts[index], height) for index, height in heights.items()]


def _spaced(lines: list[tuple[str, float]]) -> str:
    drops = [above - below for (_, above), (_, below) in pairwise(lines)]
    # A line that goes on in lower case is in the same paragraph as the one above.
    within = [d for d, (text, _) in zip(drops, lines[1:], strict=True) if text[:1].islower()]
    usual = statistics.median(within or drops or [0])
    return "\n".join(
        f"\n{text}" if drop > usual * _PARAGRAPH_GAP else text
        for (text, _), drop in zip(lines, [0, *drops], strict=False)
    )
