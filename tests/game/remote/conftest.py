import pytest

from game.remote import tickets


@pytest.fixture(autouse=True)
def tickets_from_one(monkeypatch):
    """So that two tables' screens can be compared."""
    monkeypatch.setattr(tickets, "randbelow", lambda most: 0)
