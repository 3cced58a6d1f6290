"""What hundreds of tests read and none changes is worked out once in each process.

A base with a lexicon of its own, a patched lexicon, and a new process all do the whole work.
"""

from functools import cache, lru_cache

from jinja2 import Environment

from kb.answer.index import building, card_tables
from kb.catalog import catalog
from kb.files import decoding, fields
from kb.files.locations import signature
from kb.files.yaml_tree import parse_yaml
from kb.importers.policy import pdf_text
from kb.language import vocabulary
from kb.oracle import patterns
from kb.publish.site import packs
from kb.search import synonyms

_LEXICON = vocabulary.bundled_files()
_SHARED_BASES = ("starter", "full", "policy")


def remember_yaml(patch, run_folder):
    """For good, that of the lexicon and of the shared bases; any other, by its text."""
    read_yaml = fields.read_yaml
    folders = (vocabulary.BUNDLED_LEXICON, *(run_folder / name for name in _SHARED_BASES))
    read_once = cache(lambda path, _: read_yaml(path))
    parse_once = lru_cache(200)(parse_yaml)

    def read(path):
        if any(map(path.is_relative_to, folders)):
            return read_once(path, signature([path]))
        return parse_once(decoding.read_text(path).text, path)

    patch.setattr(fields, "read_yaml", read)


def remember_lexicon(patch):
    """And what is made from the lexicon alone."""
    read_lexicon = catalog.read_lexicon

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

    def remembering(make):
        from_bundled = cache(lambda: make(bundled()[0]))
        return lambda lexicon: from_bundled() if lexicon is bundled()[0] else make(lexicon)

    patch.setattr(catalog, "read_lexicon", read)
    patch.setattr(synonyms, "read_lexicon", read)
    patch.setattr(card_tables, "OracleReader", remembering(card_tables.OracleReader))
    patch.setattr(synonyms, "_tables", remembering(synonyms._tables))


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


def remember_pure_functions(patch):
    """Their results depend on their arguments alone, and most tests give the same ones."""
    for module, name in (
        (patterns, "required_texts"),
        (packs, "_compressed"),
        (decoding, "_detected"),
    ):
        patch.setattr(module, name, lru_cache(1000)(getattr(module, name)))


def remember_pdf_pages(patch):
    """The current policy documents go into two of the shared bases."""
    placed_lines = pdf_text._placed_lines
    pages = {}

    def place_once(page):
        key = hash(page.pdf.stream.getvalue()), page.page_number
        if key not in pages:
            pages[key] = list(placed_lines(page))
        return pages[key]

    patch.setattr(pdf_text, "_placed_lines", place_once)
