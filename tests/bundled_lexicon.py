"""Hundreds of small bases share the bundled lexicon: it is read and indexed once for them all.

A base with a lexicon of its own, a patched one, and a child process all do the whole work.
"""

from functools import cache

from kb.answer.index import building, card_tables
from kb.catalog import catalog
from kb.files import fields
from kb.language import vocabulary

_FILES = vocabulary.bundled_files()


def share(patch):
    read_lexicon = catalog.read_lexicon
    oracle_reader, write_tables = card_tables.OracleReader, building.write_tables
    layers = {}

    @cache
    def bundled():
        problems = []
        return read_lexicon(_FILES, problems), problems

    def read(paths, problems):
        if paths != _FILES:
            return read_lexicon(paths, problems)
        lexicon, found = bundled()
        problems += found
        return lexicon

    def write(path, rows):
        if not path.name.startswith("lexicon-") or vocabulary.bundled_files() != _FILES:
            write_tables(path, rows)
        elif path.name in layers:
            path.write_bytes(layers[path.name])
        else:
            write_tables(path, rows)
            # The name is a signature of all that the layer is made from.
            layers[path.name] = path.read_bytes()

    bundled_reader = cache(lambda: oracle_reader(bundled()[0]))

    def reader(lexicon):
        return bundled_reader() if lexicon is bundled()[0] else oracle_reader(lexicon)

    read_yaml, read_once = fields.read_yaml, cache(fields.read_yaml)
    patch.setattr(fields, "read_yaml", lambda p: (read_once if p in _FILES else read_yaml)(p))
    patch.setattr(catalog, "read_lexicon", read)
    patch.setattr(building, "write_tables", write)
    patch.setattr(card_tables, "OracleReader", reader)
