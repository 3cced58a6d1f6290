from functools import partial

import pytest

import kb


@pytest.fixture(scope="session")
def ask(full):
    """With no keyword search, whose index of every card is slow to build."""
    return partial(kb.open(full.root).ask, search=False)
