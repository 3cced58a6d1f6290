"""What the user asked an import to do."""

import codecs
import re
from dataclasses import dataclass, replace
from pathlib import Path

from kb.files.fields import is_date
from kb.language.folding import slug
from kb.model.errors import KbError
from kb.model.references import RESERVED_SET_NAMES, EditionRef, device_name_fault, is_name

UNKNOWN_AUTHOR = "unknown"


@dataclass(frozen=True)
class ImportOptions:
    # "name" or "name@YYYY-MM-DD"; for an article or a spreadsheet, the topic.
    set_name: str = ""
    authority: str = ""
    replace: bool = False
    # Of the text files. Empty: detected.
    encoding: str = ""
    # Holds the rulings for review.
    propose: bool = False

    def codec(self) -> str:
        """Python's name for `encoding`."""
        if not self.encoding:
            return ""
        try:
            # Also refuses the codecs that are not for text, such as hex.
            b"a".decode(self.encoding, "ignore")
            return codecs.lookup(self.encoding).name
        except (LookupError, ValueError) as error:
            raise KbError(
                f"'{self.encoding}' is not a text encoding; give --encoding a name such as "
                "utf-8, utf-16, cp1252, mac-roman or cp437"
            ) from error

    def edition(self) -> EditionRef | None:
        if not self.set_name:
            return None
        ref = EditionRef.parse(self.set_name)
        if ref is None or not is_name(ref.set) or ref.set in {*RESERVED_SET_NAMES, "cards"}:
            raise KbError(
                f"'{self.set_name}' cannot name a set; use a-z, 0-9 and hyphens, as in --set "
                "my-set or --set my-set@2026-01-31"
            )
        if fault := device_name_fault(ref.set):
            raise KbError(f"{fault}, with --set")
        if ref.date and not is_date(ref.date):
            raise KbError(f"'{ref.date}' is not a date; write it as YYYY-MM-DD")
        return ref

    def destination(self, path: Path) -> EditionRef:
        """The set or topic that was named, or else one named after the file."""
        stem = Path(re.sub(r"\.(gz|xz|bz2|zip)$", "", path.name)).stem
        if chosen := self.edition() or replace(self, set_name=slug(stem)).edition():
            return chosen
        raise KbError(f"{path}: the file's name cannot name a set; give one with --set")
