import compileall
import gc

import pytest


def pytest_addoption(parser):
    parser.addoption("--monkey", type=int, default=400, metavar="N", help="events that the monkey sends to each screen")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Where Python is set to write no bytecode, each process that a test starts would compile Taletop afresh."""
    if not hasattr(session.config, "workerinput"):
        for package in ("game", "scenes", "tools"):
            compileall.compile_dir(session.config.rootpath / package, quiet=2)


def pytest_collection_finish():
    """The modules and the thousands of tests stay to the end, so the garbage collector need not go over them."""
    gc.freeze()
