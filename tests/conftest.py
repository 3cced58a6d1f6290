"""Bases to test on. `starter` and `full` are shared by the whole run: never write to them."""

import gc
import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import settings

from kb.cli.main import cli
from tests import miniature, miniature_base, remembering

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

# Tests that use one of these go to one worker, so that no other reads it again or waits for it.
_GROUP_OF_FIXTURE = {
    "full": "real-data",
    "policy_documents": "real-data",
    "starter": "starter",
    "front_end_base": "front-ends",
}


def pytest_configure():
    # A worker keeps millions of objects, and would keep going through them all to look for cycles.
    gc.set_threshold(100_000, 20, 100)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        groups = (group for name, group in _GROUP_OF_FIXTURE.items() if name in item.fixturenames)
        if group := next(groups, None):
            item.add_marker(pytest.mark.xdist_group(group))
    # Those that fork come first, while the process is small.
    items.sort(key=lambda item: "club" not in item.fixturenames)


class Kb:
    """Runs the command line, in this process, on one base."""

    def __init__(self, root):
        self.root = root

    def __call__(self, *arguments, status=0, **options):
        words = ["--base", str(self.root), *map(str, arguments)]
        result = CliRunner().invoke(cli, words, catch_exceptions=False, **options)
        assert status is None or result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        output = self(*arguments, "--json", status=status).stdout
        return [json.loads(line) for line in output.split("\n") if line]

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def load(self, text, *options, name="download.txt", status=0):
        """Imports text or bytes from a file beside the base."""
        return self("import", self.write(f"../{name}", text), *options, status=status)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in paths if path.name != ".kb-lock"}


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """Common to all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own


@pytest.fixture(scope="session", autouse=True)
def isolated_home(run_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KB_CACHE", str(run_folder / "cache"))
        patch.setenv("XDG_DATA_HOME", str(run_folder / "data"))
        patch.setenv("KB_LANG", "en")
        patch.delenv("KB_BASE", raising=False)
        # Or each command that runs in a process of its own would compile the program again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def remembered(run_folder):
    with pytest.MonkeyPatch.context() as patch:
        remembering.remember_yaml(patch, run_folder)
        remembering.remember_lexicon(patch)
        remembering.remember_lexicon_layer(patch)
        remembering.remember_templates(patch)
        remembering.remember_pdf_pages(patch)
        remembering.remember_pure_functions(patch)
        yield


@pytest.fixture(scope="session")
def data():
    if not (SHARED / "data").is_dir():
        unavailable("the real rules and cards are not in ../shared/data")
    return SHARED / "data"


@pytest.fixture(scope="session")
def shared_base(run_folder):
    """Builds a base of the starter content and some files, once a run."""

    def build(name, *files):
        kb = Kb(run_folder / name)
        done = run_folder / f"{name}.done"
        with FileLock(run_folder / f"{name}.lock"):
            if not done.exists():
                kb("init", kb.root)
                if files:
                    kb("import", *files)
                done.touch()
        return kb

    return build


@pytest.fixture(scope="session")
def starter(shared_base):
    return shared_base("starter")


@pytest.fixture(scope="session")
def full(shared_base, data):
    editions = (data / f"rules/MagicCompRules-{date}.txt" for date in ("2015-01-23", "2026-08-07"))
    documents = ("IPG-2024-09-23", "MTR-2025-04-21", "JAR-2020-09-25")
    policy = (data / f"policy/{name}.pdf" for name in documents)
    return shared_base("full", *editions, *policy, data / "cards/AtomicCards.json.xz")


@pytest.fixture(scope="session")
def policy_documents(shared_base, data):
    """Every edition of the IPG, the MTR and the JAR."""
    return shared_base("policy", *sorted(data.glob("policy/[IJM]*")))


@pytest.fixture(scope="session")
def front_end_base(tmp_path_factory):
    """For the bot and the assistants' server. A test may add to it, but change nothing."""
    return miniature_base.fill(Kb(tmp_path_factory.mktemp("front-ends") / "base"))


@pytest.fixture
def empty(tmp_path):
    """A base with nothing in it."""
    kb = Kb(tmp_path / "base")
    kb.write("kb.yaml", "format: 1\n")
    return kb


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Stands for the content that the program ships with. It starts with no ruling."""
    bundle = Kb(tmp_path / "bundle")
    monkeypatch.setattr("kb.store.starter.bundled", lambda name: bundle.root / name)
    bundle.write("questions.yaml", "questions: []\n")
    return bundle


@pytest.fixture
def tiny(empty):
    """The miniature rulebook, its two cards and one ruling."""
    empty.load(miniature.rulebook())
    empty.load(miniature.atomic_cards(), name="cards.json")
    ruling = miniature.ruling(cites=["cr@2020-01-02:702.2a"], cards=["Paper Heron"])
    empty.write("rulings/beasts.yaml", miniature.topic(ruling))
    return empty
