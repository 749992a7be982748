"""A real browser for the playground: the machine's Chromium, or else Playwright's own."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, expect, sync_playwright

expect.set_options(timeout=20_000)


@contextmanager
def open_browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=next(found, None))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("No browser. Install Chromium, or run: uv run playwright install chromium")
        yield browser


@contextmanager
def open_page(browser, service):
    """A page on which no script may fail, and nothing may be asked of another server."""
    with browser.new_page() as page:
        complaints = []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda note: "Content Security" in note.text and complaints.append(note))
        page.on("request", lambda call: call.url.startswith(service.url) or complaints.append(call))
        page.goto(service.url)
        yield page
    assert complaints == []


def say(page, text, to=None):
    turns = page.locator(".turn").count()
    if to:
        page.get_by_label("Speak to").select_option(label=to)
    page.get_by_label("Your line").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".turn[aria-current]")).to_have_attribute("data-number", str(turns + 1))


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def thread_of(page):
    return page.get_by_label("Thread", exact=True).input_value()
