import multiprocessing

import pytest


@pytest.fixture
def start_method():
    """A function that sets how workers start, for this test only."""
    before = multiprocessing.get_start_method(allow_none=True)
    yield lambda method: multiprocessing.set_start_method(method, force=True)
    multiprocessing.set_start_method(before, force=True)


@pytest.fixture
def forking(start_method):
    """Workers inherit this process, with the test's classes and patches."""
    start_method("fork")
