"""Stock Whoosh and SQLite FTS5 on the same text: `baselines.py ENGINE index|ask FOLDER FILE`.

Run as a script, and it imports nothing of ours: a cold question pays only for its engine.
"""

import json
import re
import sys
from pathlib import Path


def whoosh_index(folder: Path, texts: list[str]) -> None:
    from whoosh import analysis, fields, index

    schema = fields.Schema(text=fields.TEXT(analyzer=analysis.StemmingAnalyzer(), stored=True))
    with index.create_in(folder, schema).writer() as writer:
        for text in texts:
            writer.add_document(text=text)


def whoosh_ask(folder: Path, questions: list[str]) -> None:
    from whoosh import index, query

    with index.open_dir(folder).searcher() as searcher:
        for question in questions:
            words = searcher.schema["text"].process_text(question, mode="query")
            hits = searcher.search(query.Or([query.Term("text", word) for word in words]), limit=5)
            print([hit["text"] for hit in hits])


def fts5_index(folder: Path, texts: list[str]) -> None:
    import sqlite3

    with sqlite3.connect(folder / "fts5") as connection:
        connection.execute("CREATE VIRTUAL TABLE texts USING fts5(text, tokenize=porter)")
        connection.executemany("INSERT INTO texts VALUES (?)", ((text,) for text in texts))


def fts5_ask(folder: Path, questions: list[str]) -> None:
    import sqlite3

    connection = sqlite3.connect(folder / "fts5")
    for question in questions:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
        sql = "SELECT text FROM texts WHERE texts MATCH ? ORDER BY rank LIMIT 5"
        print(connection.execute(sql, (words,)).fetchall())


if __name__ == "__main__":
    engine, action, where, file = sys.argv[1:]
    globals()[f"{engine}_{action}"](Path(where), json.loads(Path(file).read_text("utf-8")))
