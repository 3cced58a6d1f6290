"""What a reader sees of a post, according to real parsers."""

import html
import re

import bbcode
from markdown_it import MarkdownIt

FORMAT_NAMES = ("bbcode", "discourse", "reddit", "discord")

_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_bbcode = bbcode.Parser(replace_links=False)
# This library also polishes dashes and dots, which phpBB leaves alone.
_bbcode.REPLACE_COSMETIC = [pair for pair in _bbcode.REPLACE_COSMETIC if "(" in pair[0]]
_bbcode.add_simple_formatter("size", "<big>%(value)s</big>")
_INLINE_TAG = re.compile(r"</?(?:strong|em|a|u|big)\b[^>]*>")


def as_html(post, format_name):
    return _bbcode.format(post) if format_name == "bbcode" else _markdown.render(post)


def visible(post, format_name):
    text = re.sub("<[^>]*>", " ", _INLINE_TAG.sub("", as_html(post, format_name)))
    return spaced(html.unescape(text).replace("\u200b", ""))


def spaced(text):
    return " ".join(text.split())


def post(kb, *arguments, format_name):
    (reply,) = kb.json("post", *arguments, "--format", format_name)
    return reply["parts"]


def read(kb, *arguments, format_name="discourse"):
    """The visible text of each part."""
    return [visible(part, format_name) for part in post(kb, *arguments, format_name=format_name)]
