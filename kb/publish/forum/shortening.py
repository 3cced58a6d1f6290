"""Cutting a quotation down to size."""

import re

# The letter or number of an item in a list, "C.", ends no sentence.
_SENTENCES = re.compile(r".*(?<!\n[A-Z0-9])(?<!: [A-Z0-9])[.!?][”\"’)]?(?=\s+[^a-z\s])", re.DOTALL)


def shortened(text: str, most: int) -> str:
    """Down to whole sentences, or else to whole words."""
    if len(text) <= most:
        return text
    sentences = _SENTENCES.match(text[:most])
    if sentences and sentences.end() > most // 3:
        return f"{sentences[0]} …"
    return f"{text[:most].rsplit(' ', 1)[0]} …"
