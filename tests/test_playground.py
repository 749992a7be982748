"""The playground, in a real browser: the machine's Chromium, or else Playwright's own."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright
from serving import KEY

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    with sync_playwright() as playwright:
        try:
            yield playwright.chromium.launch(executable_path=next(found, None))
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("No browser. Install Chromium, or run: uv run playwright install chromium")


@pytest.fixture
def page(browser, service):
    page, complaints = browser.new_page(), []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda one: "Content Security" in one.text and complaints.append(one.text))
    page.on("request", lambda one: one.url.startswith(service.url) or complaints.append(one.url))
    page.goto(service.url)
    for key in ("wrong", KEY):
        page.get_by_label("FORSOOTH_API_KEY").fill(key)
        page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("gold16")
    yield page
    page.close()
    assert complaints == []


def say(page, text, to="Mira"):
    turns = page.locator(".turn").count()
    page.get_by_label("Speak to").select_option(label=to)
    page.get_by_label("Your line").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".turn[aria-current]")).to_have_attribute("data-number", str(turns + 1))


def test_an_offer_is_previewed_taken_by_keyboard_explained_and_undone(page):
    say(page, "Sell two pelts", to="Bram")
    say(page, "Buy the lantern", to="Bram")
    expect(page.locator(".option")).to_contain_text("gold: 28 → 6")
    page.locator(".option").press("Enter")
    expect(page.locator("#state .changed").first).to_have_text("gold6 (was 28)")
    expect(page.locator("#actions")).to_contain_text("There was only the one.")
    page.get_by_label("Receipt of turn 1").click()
    expect(page.locator("#receipt")).to_contain_text("sell(pelt · 2) by the matcher")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".option")).to_be_visible()


def test_it_stands_in_for_the_game_and_saves_and_loads(page, service, new_id):
    service.game.put(f"/v1/threads/{(id := new_id())}", json={"state": {"quest": 3}})
    page.get_by_label("Thread").fill(id)
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("quest3")
    page.get_by_role("button", name="Save").click()
    say(page, "Open the cellar", to="Wick")
    page.get_by_role("button", name="Succeeded").click()
    expect(page.locator("#state")).to_contain_text("quest4")
    page.get_by_role("button", name="Load").click()
    expect(page.locator("#state")).to_contain_text("quest3")
    page.reload()
    expect(page.locator(".turn")).to_have_count(3)


def test_a_player_is_remembered_in_a_new_thread_and_text_stays_text(page, new_id):
    markup = "My cat is <img src=x onerror=alert(1)><b>Nabi</b>"
    page.get_by_label("Player", exact=True).fill(new_id())
    page.keyboard.press("Enter")
    say(page, markup)
    page.get_by_role("button", name="New").click()
    expect(page.locator(".turn")).to_have_count(0)
    say(page, "Do you remember my cat?")
    expect(page.locator("#receipt")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_enter_during_composition_does_not_send_and_a_phone_does_not_scroll_sideways(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_label("Your line").focus()
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "안녕", "selectionStart": 2, "selectionEnd": 2})
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    keys.send("Input.insertText", {"text": "안녕"})
    expect(page.get_by_label("Your line")).to_have_value("안녕")
    page.keyboard.press("Enter")
    expect(page.locator(".said")).to_have_text("안녕")
    say(page, "a" * 300)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
