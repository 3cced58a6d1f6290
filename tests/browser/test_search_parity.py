"""search.html against `kb search`: the same entries, in the same order."""

import random

import kb
from kb.catalog.catalog import Catalog
from kb.publish.site.assets import searcher_script
from kb.publish.site.search_data import search_files
from kb.store.base import Base

SEARCH_ALL = """async (queries) => {
    const searcher = await kbOpenSearcher(async () => {}, () => {});
    return queries.map(([text, lang]) => searcher.search(text, lang).entries.map(({id}) => id));
}"""
TYPED = {
    "en": [
        *('"lethal damage"', "“last known information” copy", "phasing", "etb pw", "main"),
        *("-1/-1", "{Q}", "+2/+2", "702.19", "702.19B", "601.2a–d", "rules 701-702", "IPG 2.5"),
        *("cr:704.5g", "blink-aura", "can't be countered", "as though it", "missed trigger"),
        *('"game loss" deck', "mana burn", '"unclosed quote', '""', "?", "constructor", "龍 🐉"),
    ],
    "fr": [
        *("pietinement contact mortel", "« blessures mortelles »", '"contact mortel"', "main"),
        *("champ de bataille exilée jetons", "l’œuvre", "Changenuage", "502.45", "triche"),
    ],
}


def drawn_queries(base, count):
    """Words and phrases out of the rulings and the rules, in both languages."""
    draw = random.Random(0)
    texts = [
        (wording.explanation or wording.verdict, lang)
        for ruling in base.rulings.values()
        for lang, wording in ruling.wordings.items()
    ]
    rules = (rule for edition in base.current_editions for rule in edition.rules.values())
    texts += [(rule.wording().text, "en") for rule in rules if rule.wording().text]
    for place, (text, lang) in enumerate(draw.sample(texts, count)):
        words = text.split()
        start = draw.randrange(len(words))
        phrase = " ".join(words[max(0, start - 2) : start + 1])
        scattered = " ".join(draw.sample(words, min(4, len(words))))
        yield (f'"{phrase}"', scattered, f'"{phrase}" {draw.choice(words)}')[place % 3], lang


def both_searches(browser, root, queries):
    """For each query, the ids that the site finds and those that `kb search` finds."""
    with browser.new_page() as page:
        for _, content in search_files(Catalog(Base(root))):
            page.add_script_tag(content=content)
        page.add_script_tag(content=searcher_script())
        on_site = page.evaluate(SEARCH_ALL, queries)
    knowledge = kb.open(root)
    for (text, lang), ids in zip(queries, on_site, strict=True):
        found = knowledge.search(text, lang, kinds=("ruling", "rule", "glossary"), limit=0)
        yield text, ids, [entry["id"] for entry in found.entries]


def test_both_searches_find_the_same_entries_on_the_full_base(browser, full):
    typed = [(text, lang) for lang, texts in TYPED.items() for text in texts]
    queries = [*typed, *drawn_queries(Base(full.root), 24)]
    sets = set()
    for text, on_site, in_terminal in both_searches(browser, full.root, queries):
        assert on_site == in_terminal, text
        sets |= {found.partition(":")[0] for found in on_site}
    assert sets >= {"cr", "glossary", "ipg", "mtr", "jar", "aube", "blink-aura"}
