import pytest

from tests.editions import books


@pytest.fixture
def both(empty):
    """The two editions of the made-up rulebook."""
    books.import_old(empty)
    books.import_new(empty)
    return empty
