"""Answers are judged on the shared questions, so nothing in the project may repeat one."""

import json
from collections import defaultdict
from pathlib import Path

import yaml

from evaluation.labels import read_questions
from kb.language.grammar import load_grammar

ROOT = Path(__file__).parents[2]
# Stock phrases of the game run to about ten words.
LONG_RUN = 12
# For the same words in another order.
LEAST_TERMS, MOST_SHARED = 3, 0.8


def texts_in(value):
    if isinstance(value, str):
        return [value]
    return [
        t for item in (value.values() if isinstance(value, dict) else value) for t in texts_in(item)
    ]


def own_texts():
    patterns = ("rulings/*", "rules/aube/*", "kb/language/lexicon/**/*", "questions")
    for path in (path for pattern in patterns for path in ROOT.glob(f"{pattern}.yaml")):
        document = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
        # The lexicon's short phrases are the game's terms, which anyone may ask about.
        spaces = 4 if "lexicon" in path.parts else 1
        yield from ((path.name, t) for t in texts_in(document) if t.count(" ") >= spaces)
    yield from ((question.id, question.text) for question in read_questions())


def runs(text):
    words = load_grammar().plain_words(text)
    return {tuple(words[at : at + LONG_RUN]) for at in range(len(words) - LONG_RUN + 1)}


def terms(text):
    grammar = load_grammar()
    stop = grammar.languages["en"].stop | grammar.languages["fr"].stop
    return frozenset(grammar.plain_words(text)) - stop


def overlaps(shared, own):
    """(where ours is, the id of theirs)"""
    by_run, by_term = {}, defaultdict(set)
    for name, text in shared:
        by_run |= dict.fromkeys(runs(text), name)
        if len(words := terms(text)) >= LEAST_TERMS:
            for word in words:
                by_term[word].add((name, words))
    for place, text in own:
        found = {by_run[run] for run in runs(text) if run in by_run}
        words = terms(text)
        # To share four fifths of the words is to share one of the rarest fifth.
        rarest = sorted(words, key=lambda word: len(by_term[word]))[: len(words) // 5 + 1]
        for name, theirs in set().union(*(by_term[word] for word in rarest)):
            if len(words & theirs) >= MOST_SHARED * len(words | theirs):
                found.add(name)
        yield from ((place, name, text) for name in sorted(found))


def test_a_copy_and_a_reordering_are_caught():
    question = "when my paper heron sails over two sleepy oxen at dusk does the candle go out"
    own = [
        ("copy", f"Help! {question}? My friend says so, but he cheats at cards"),
        ("reordering", "does the candle go out at dusk when my paper heron sails over sleepy oxen"),
        ("other", "does the candle go out when my ox takes a long nap"),
    ]
    assert [place for place, *_ in overlaps([("q", question)], own)] == ["copy", "reordering"]


def test_nothing_repeats_a_shared_question(data):
    rows = (
        json.loads(line)
        for path in (data.parent / "questions").glob("*.jsonl")
        for line in path.read_text("utf-8").splitlines()
    )
    shared = [(row["id"], row["question"]) for row in rows if "question" in row]
    assert list(overlaps(shared, own_texts())) == []
