import pytest
from playwright.sync_api import expect

from tests.browser.evening import PHONE, Evening, chromium

PLAIN = PHONE | {"device_scale_factor": 1, "reduced_motion": "reduce"}
"""Quicker to draw."""
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        patch.setenv("TALETOP_HOME", str(tmp_path_factory.mktemp("home")))
        yield browser


@pytest.fixture
def table_for(browser):
    evenings = []

    def table_for(match, **more):
        evenings.append(Evening(browser, match, device=PLAIN, **more))
        return evenings[-1]

    yield table_for
    for evening in evenings:
        for page in evening.pages:
            page.context.close()
        evening.close()
    assert [fault for evening in evenings for fault in evening.faults] == []
