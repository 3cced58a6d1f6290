"""What hundreds of tests read and none changes is worked out once in each process.

A base with a lexicon of its own, a patched lexicon, and a new process all do the whole work.
"""

from functools import cache

from jinja2 import Environment

from kb.answer.index import building, card_tables
from kb.catalog import catalog
from kb.files import fields
from kb.files.locations import signature
from kb.language import vocabulary

_LEXICON = vocabulary.bundled_files()


def remember_yaml(patch, run_folder):
    """That of the lexicon, and of the shared bases."""
    read_yaml = fields.read_yaml
    folders = (vocabulary.BUNDLED_LEXICON, run_folder / "starter", run_folder / "full")
    read_once = cache(lambda path, _: read_yaml(path))

    def read(path):
        is_shared = any(map(path.is_relative_to, folders))
        return read_once(path, signature([path])) if is_shared else read_yaml(path)

    patch.setattr(fields, "read_yaml", read)


def remember_lexicon(patch):
    read_lexicon, oracle_reader = catalog.read_lexicon, card_tables.OracleReader

    @cache
    def bundled():
        problems = []
        return read_lexicon(_LEXICON, problems), problems

    def read(paths, problems):
        if paths != _LEXICON:
            return read_lexicon(paths, problems)
        lexicon, found = bundled()
        problems += found
        return lexicon

    bundled_reader = cache(lambda: oracle_reader(bundled()[0]))

    def reader(lexicon):
        return bundled_reader() if lexicon is bundled()[0] else oracle_reader(lexicon)

    patch.setattr(catalog, "read_lexicon", read)
    patch.setattr(card_tables, "OracleReader", reader)


def remember_lexicon_layer(patch):
    write_tables = building.write_tables
    # By file name, which is a signature of all that the layer is made from.
    layers = {}

    def write(path, rows):
        if not path.name.startswith("lexicon-") or vocabulary.bundled_files() != _LEXICON:
            write_tables(path, rows)
        elif path.name in layers:
            path.write_bytes(layers[path.name])
        else:
            write_tables(path, rows)
            layers[path.name] = path.read_bytes()

    patch.setattr(building, "write_tables", write)


def remember_templates(patch):
    """Compiling them is half the cost of building a small site."""
    compile_template = Environment.compile
    compiled = {}

    def compile_once(environment, *template, **options):
        key = (*template, *options.items(), *environment.filters)
        if key not in compiled:
            compiled[key] = compile_template(environment, *template, **options)
        return compiled[key]

    patch.setattr(Environment, "compile", compile_once)
