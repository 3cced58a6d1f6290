"""The format-1 base, and a use of every command on it."""

from pathlib import Path

from tests import miniature

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
QUESTION = "Can an ox stop a heron that is aloft?"
THREAD = "https://forum.example.org/t/13"
REVISED_RULES = miniature.rulebook(body=miniature.BODY.replace("wizard", "witch"))
MORE_CARDS = miniature.atomic_cards([miniature.card("Tin Frog", "Hop.", rulings=["It hops."])])

READING = (
    ("ask", QUESTION),
    ("ask", "une bête qui patauge peut-elle être éclaboussée ?"),
    ("search", "heron"),
    ("show", "heron-over-ox"),
    ("show", "marsh:502.1a", "--lang", "fr"),
    ("show", "Paper Heron"),
    ("list",),
    ("list", "cr"),
    ("list", "rulings", "--json"),
    ("post", "topic:beasts", "marsh", "--format", "discourse"),
    ("pin", "list"),
    ("pin", "check"),
    ("diff", "cr@2020-01-02", "cr"),
    ("trace", "cr@2020-01-02:702.2a"),
    ("review", "--list"),
    ("update", "--dry-run"),
    ("check",),
)
ADD = ("add", "--question", "May a frog nap?", "--verdict", "Yes.", "--id", "nap")
REVIEW = ("review", "heron-perched", "--confirm", "--sign-off")
PIN = ("pin", "add", "heron-perched", "--url", THREAD, "--format", "reddit")


def writing(kb):
    """In an order in which each can succeed."""
    return (
        ("build",),
        ("export", "--out", kb.root.parent / "rulings.csv"),
        (*ADD, "--topic", "beasts"),
        REVIEW,
        PIN,
        ("pin", "update", "faq"),
        ("pin", "remove", "faq"),
        ("update",),
        ("import", kb.write("../rules.txt", REVISED_RULES), "--replace"),
        ("import", kb.write("../cards.json", MORE_CARDS)),
        ("remove", "reeds"),
        ("remove", "pond"),
    )


def restore(kb, files):
    """Puts back what `kb.files()` gave. What is unchanged is not touched, so stays indexed."""
    for path, content in kb.files().items():
        if files.get(path) != content:
            path.unlink()
    for folder in sorted(kb.root.rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
    for path, content in files.items():
        if not path.exists():
            kb.write(path, content)
