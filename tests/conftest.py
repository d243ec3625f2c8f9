import pytest
from hypothesis import settings

from tests.support import EXAMPLE, copy_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def market(tmp_path):
    """A project with the small example game, free to edit."""
    return copy_game(EXAMPLE, "night-market", tmp_path / "market")
