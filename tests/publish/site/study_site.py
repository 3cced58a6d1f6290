"""A base with enough to browse, print and be quizzed on. Its site has no `url`."""

from filelock import FileLock

from kb.files.yaml_writing import dump_yaml
from tests import miniature, miniature_policy
from tests.conftest import Kb

KEYWORDS = ("Flying", "Trample", "Haste", "Menace", "Echo", "Puddling")
GLOSSARY = "".join(
    f"{term}\nA word of the game.\n\n"
    for term in ("Counter", "Draw", "Flying", "Match", "Option", "Untap")
)
BELL = "A bell is rung at noon, and the cook brings soup to the hall."
PAIRS = 5


def _rulebook(date, *, is_old):
    """The newer one has Trample, which moves the later keywords; and its bell is in chapter 7."""
    who = "he or she owns" if is_old else "they own"
    lines = ["1. Basics", "100. General", f"100.1. A wizard shuffles the pile that {who}."]
    lines += [f"100.2. {BELL}"] * is_old
    lines += ["7. Further Rules", "700. Endings"]
    lines += [f"700.1. A wizard who wins the duel keeps the hat that {who}."]
    lines += [f"700.2. A duel lasts until {'two' if is_old else 'nine'} candles have burnt down."]
    if not is_old:
        lines += [f"700.3. {BELL}", *(f"700.{n}. Omen number {n} is new." for n in range(4, 30))]
    lines += ["702. Keyword Abilities", "702.1. Keywords are short names for long ideas."]
    names = [name for name in KEYWORDS if not (is_old and name == "Trample")]
    for number, name in enumerate(names, 2):
        lines += [f"702.{number}. {name}", f"702.{number}a {name} is the gift of {name} beasts."]
    return miniature.rulebook(date, "\n\n".join(lines) + "\n", GLOSSARY)


def _ruling(name, **fields):
    why = "The elders of the club settled it over a long supper. " * 4
    return miniature.ruling(
        name,
        en={"question": f"What of {name}?", "verdict": f"It is {name}.", "explanation": why},
        fr={"question": f"Et {name} ?", "verdict": f"C’est {name}.", "explanation": why},
        **{"cites": ["cr@2020-01-02:702.2a"], **fields},
    )


def _write_topic(kb, name, titles, family, rulings):
    title = dict(zip(("en", "fr"), titles, strict=True))
    kb.write(
        f"rulings/{name}.yaml", dump_yaml({"title": title, "family": family, "rulings": rulings})
    )


def fill(kb):
    kb.write("kb.yaml", "format: 1\n")
    kb.load(_rulebook("January 2, 2010", is_old=True))
    kb.load(_rulebook("January 2, 2020", is_old=False))
    kb.load(miniature_policy.ipg())
    herons = [_ruling(f"heron-{n}") for n in range(14)]
    for n in range(PAIRS):
        herons += [_ruling(f"left-{n}", twins=[f"right-{n}"]), _ruling(f"right-{n}")]
    _write_topic(kb, "herons", ("Herons", "Hérons"), "combat", herons)
    oxen = [
        _ruling("ox", twins=["kite"]),
        _ruling("ox-draft", draft=True),
        _ruling("ox-superseded", superseded_by="ox"),
        _ruling("ox-stale", cites=["cr@2010-01-02:700.2"]),
    ]
    _write_topic(kb, "oxen", ("Oxen", "Bœufs"), "combat", oxen)
    _write_topic(kb, "kites", ("Kites", "Cerfs-volants"), "spells", [_ruling("kite")])
    tea = _ruling("tea", cites=["ipg@2020-03-04:2.1"], rel="competitive", penalty="warning")
    _write_topic(kb, "spills", ("Spills", "Taches"), "policy", [tea])
    verse = {"text": "Under the moon, the wizards hum a tune until the owls go home. " * 6}
    verses = [{"number": f"900.{n}", "en": verse, "fr": verse} for n in range(1, 50)]
    title = {"number": "900", "en": {"title": "Moonlight"}, "fr": {"title": "Clair de lune"}}
    kb.write("rules/moon/set.yaml", "title: Moon Games\nauthority: fan\n")
    kb.write("rules/moon/900.yaml", dump_yaml({"rules": [title, *verses]}))


def built(run_folder):
    """The base, whose site is in its site/public. Never write to either."""
    kb = Kb(run_folder / "study" / "base")
    with FileLock(run_folder / "study.lock"):
        if not (kb.root / "site/public").exists():
            fill(kb)
            kb("build")
    return kb
