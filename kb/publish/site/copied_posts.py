"""What the buttons of a ruling's page copy for each forum."""

from kb.catalog.labels import label
from kb.model.rulings import Ruling
from kb.publish.forum.formats import FORMATS
from kb.publish.forum.paragraphs import Paragraph, Span
from kb.publish.forum.posts import Poster
from kb.publish.site.site import Values

# Where copying.js puts the address of the page.
_OWN_ADDRESS = "ADDRESS"
# Left free in a message for that link.
_LINK_ROOM = 250


def copied_posts(poster: Poster, ruling: Ruling, lang: str) -> list[Values]:
    """A site built with no address learns it in the browser, which then adds `link_back`."""
    link = Paragraph((Span(label("post.link", lang), url=_OWN_ADDRESS),))
    room = 0 if poster.site_url else _LINK_ROOM
    return [
        {
            "format": name,
            "messages": poster.parts([ruling], name, lang, forum.limit - room),
            "link_back": "" if poster.site_url else forum.write([link]),
        }
        for name, forum in FORMATS.items()
    ]
