import pytest

from tests.support.browser import close_browser


@pytest.fixture(scope="package", autouse=True)
def _one_browser_for_this_folder():
    yield
    close_browser()
