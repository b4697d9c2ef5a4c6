import pytest

from tests.library.support import Desk


@pytest.fixture(scope="session")
def law(prc_home):
    """All the real statutes and cases. Nothing may be added to it."""
    return Desk(prc_home)
