"""A phone-sized Chromium with reduced motion, in which any script error or breach of the policy fails."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.table_page import TablePage

BREACH = "Content Security Policy"
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


# Playwright keeps an event loop running, which must be gone before other tests start their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # With no Chromium on the PATH, Playwright uses its own.
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def context(browser):
    def note_breach(message):
        if BREACH in message.text:
            errors.append(message.text)

    errors = []
    phone = {"width": 390, "height": 844}
    with browser.new_context(
        viewport=phone, has_touch=True, reduced_motion="reduce", service_workers="block"
    ) as context:
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("console", note_breach)
        yield context
    assert errors == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def table(page, live_server):
    return TablePage(page, live_server)
