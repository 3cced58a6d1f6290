"""The reading of cards, against official rulings: `python -m benchmarks.abilities --base DIR`."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from kb.catalog.abilities import ability_reader
from kb.files.yaml_tree import read_own_yaml
from kb.language.fingerprints import plain_oracle
from kb.model.cards import Card, Face
from kb.oracle.reading import Ability
from kb.store.base import Base

AGREES, SILENT, DISAGREES = "agrees", "silent", "disagrees"
_CLAIMS = read_own_yaml(Path(__file__).with_name("ability_claims.yaml"))
_SUBJECT = re.compile(_CLAIMS["subject"])


class Claim(NamedTuple):
    fact: str
    sentence: str
    # The lines of which the sentence may be speaking.
    lines: list[Ability]


def claims(card: Card, abilities: list[Ability], ruling: str) -> Iterator[Claim]:
    """What a ruling states of its own card's text."""
    face = card.faces[0]
    for sentence in re.split(r"(?<=\.) ", ruling):
        plain = plain_oracle(Face(face.name, "", face.type_line, sentence))
        if subject := _SUBJECT.match(plain):
            lines = _lines_meant(abilities, subject["which"] or "")
            for fact, fields in _CLAIMS["facts"].items():
                if lines and re.match(fields["says"], plain[subject.end() :]):
                    yield Claim(fact, sentence, lines)


def _lines_meant(abilities: list[Ability], which: str) -> list[Ability]:
    if which in _CLAIMS["ordinals"]:
        abilities = [line for line in abilities if not line.face]
        # Rulings count keywords one by one, or not at all: either line may be meant.
        place = int(_CLAIMS["ordinals"][which])
        one_by_one = [
            line
            for line in abilities
            for _ in range(1 + (line.kind == "keyword") * line.plain.count(", "))
        ]
        sentences = [line for line in abilities if line.kind != "keyword"]
        counts = (one_by_one, sentences)
        abilities = [line for lines in counts for line in lines[place:][:1]]
    elif which in ("activated", "triggered", "static"):
        abilities = [line for line in abilities if line.kind == which] or abilities
    else:
        # "The extort ability", "the enters-the-battlefield ability".
        abilities = [line for line in abilities if which.partition("-")[0] in line.plain]
    return [line for line in abilities if line.kind != "keyword" and line.plain]


def outcome(claim: Claim) -> str:
    fields = _CLAIMS["facts"][claim.fact]
    marked = [{mark.name for mark in line.marks} for line in claim.lines]
    if "has" not in fields:
        return DISAGREES if all(names & {*fields["lacks"]} for names in marked) else AGREES
    if any(fields["has"] in names for names in marked):
        return AGREES
    return DISAGREES if all(names & {*fields.get("lacks", ())} for names in marked) else SILENT


@click.command()
@click.option("--base", "root", required=True, type=click.Path(path_type=Path), metavar="DIR")
@click.option("--cases", is_flag=True, help="Print each ruling with which we do not agree.")
def main(root: Path, cases: bool) -> None:
    base = Base(root)
    reader = ability_reader(base)
    kinds: Counter[str] = Counter()
    outcomes: Counter[tuple[str, str]] = Counter()
    for card in base.cards:
        abilities = reader.read(card)
        kinds.update(line.kind or ("none" if line.plain else "reminder only") for line in abilities)
        for ruling in base.cards.rulings(card):
            for claim in claims(card, abilities, ruling.text) if ruling.official else ():
                found = outcome(claim)
                outcomes[claim.fact, found] += 1
                if cases and found != AGREES:
                    click.echo(f"{found}, {claim.fact}: {card.name}: {claim.sentence}")
                    for text in dict.fromkeys(line.text for line in claim.lines):
                        click.echo(f"    {text}")
    read = kinds.total() - kinds["none"] - kinds["reminder only"]
    click.echo(f"{read:,} of {kinds.total():,} lines have a kind: {read / kinds.total():.2%}")
    click.echo(", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common()))
    click.echo(f"| A ruling says | {AGREES} | {SILENT} | {DISAGREES} |")
    for fact in _CLAIMS["facts"]:
        counts = (str(outcomes[fact, one]) for one in (AGREES, SILENT, DISAGREES))
        click.echo(f"| {fact} | {' | '.join(counts)} |")


if __name__ == "__main__":
    main()
