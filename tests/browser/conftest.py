import os
import warnings

import pytest
from playwright.sync_api import sync_playwright

from tablegames_widgets.runtime.environment import data_folder, host_from
from tests.browser.driving import Tab, launch_chromium, running


@pytest.fixture(scope="module")
def browser():
    # Playwright holds an event loop while it is open, which nbval's kernels cannot share: so not for a whole session.
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if chromium is None:
            problem = "NO BROWSER: Chromium was not found and could not be installed. Set TABLEGAMES_CHROMIUM to one."
            if os.environ.get("CI"):
                pytest.fail(problem)
            warnings.warn(f"{problem} THE BROWSER TESTS WERE SKIPPED.", stacklevel=1)
            pytest.skip(problem)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server():
    with running() as started:
        yield started


@pytest.fixture(autouse=True)
def learners():
    """Those in the data folder, which this process's servers share. Each test starts with nothing there."""
    learners = host_from({}, data_folder()).learners
    learners.folder.erase()
    return learners


@pytest.fixture
def new_tab(browser):
    """Opens tabs, each in a browser profile of its own unless it is `beside` another. All must end with no error."""
    tabs = []

    def open_tab(beside=None, **settings):
        settings = {"viewport": {"width": 1280, "height": 900}, "reduced_motion": "reduce", **settings}
        tabs.append(Tab(beside.page.context if beside else browser.new_context(**settings)))
        return tabs[-1]

    yield open_tab
    try:
        for each in tabs:
            each.assert_clean()
    finally:
        for each in tabs:
            each.page.context.close()


@pytest.fixture
def tab(new_tab):
    return new_tab()
