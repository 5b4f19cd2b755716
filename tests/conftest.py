import gc
import sys

import pytest

# With no bytecode on disk, every process that a test starts would compile Taletop afresh.
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="take every seeded sample at its full size, as CI does")
    parser.addoption("--monkey", type=int, default=400, metavar="N", help="events that the monkey sends to each screen")
    parser.addoption("--phone-cases", type=int, default=1, metavar="N", help="moments of each game to try on phones")


@pytest.fixture(scope="session")
def thorough(pytestconfig):
    return pytestconfig.getoption("--thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_collection_finish():
    """Spare the garbage collector: the modules and tests stay to the end, and most else dies with no help."""
    gc.freeze()
    gc.set_threshold(50_000)
