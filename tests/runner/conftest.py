import pytest


@pytest.fixture
def forking(monkeypatch):
    """Workers inherit this process, with the test's classes and patches."""
    monkeypatch.setenv("TOURNEY_START_METHOD", "fork")
