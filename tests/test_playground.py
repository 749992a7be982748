"""The playground, in a real browser: the machine's Chromium, or else Playwright's own."""

import os
import shutil

import pytest
import yaml
from playwright.sync_api import Error, expect, sync_playwright
from serving import KEY, Service, eventually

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
    for key in ("열쇠", KEY):
        page.get_by_label("FORSOOTH_API_KEY").fill(key)
        page.keyboard.press("Enter")
        if key != KEY:
            expect(page.locator("#login-error")).to_contain_text("Not the key")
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
    expect(page.locator(".rewound .event")).to_have_text("Chose “sell you the lantern”")
    expect(page.locator(".rewound .good")).to_have_count(0)
    expect(page.locator(".event").last).to_have_text("Undid turn 3")


def test_it_stands_in_for_the_game_and_saves_and_loads(page, service, new_id):
    service.game.put(f"/v1/threads/{(id := new_id())}", json={"state": {"quest": 3}})
    page.get_by_label("Thread").fill(id)
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("quest3")
    page.get_by_role("button", name="Save").dblclick()
    say(page, "Open the cellar", to="Wick")
    page.get_by_role("button", name="Succeeded").click()
    expect(page.locator("#state")).to_contain_text("quest4")
    page.get_by_role("button", name="Load", exact=True).click()
    expect(page.locator("#state")).to_contain_text("quest3")
    page.reload()
    expect(page.locator(".turn")).to_have_count(3)
    expect(page.locator(".event").last).to_have_text("Loaded “quick”")
    expect(page.locator("#saves option")).to_have_count(1)
    page.get_by_label("Save's name").fill(" ")
    page.get_by_role("button", name="Load", exact=True).click()
    expect(page.locator("#error")).to_have_text("Give the save a name.")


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
    expect(page.locator(".turn .said")).to_have_text("안녕")
    say(page, "a" * 300)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    sizes = [one.bounding_box() for one in page.locator("button:visible").all()]
    assert min(min(one["width"], one["height"]) for one in sizes) >= 44


def thread_of(page):
    return page.get_by_label("Thread").input_value()


def test_it_follows_the_server_and_the_link(page, service, new_id):
    url = f"/v1/threads/{thread_of(page)}"
    service.game.post(f"{url}/say", json={"text": "Sell two pelts", "to": "bram"})
    service.game.post(f"{url}/say", json={"text": "Buy the lantern", "to": "bram"})
    expect(page.locator(".turn")).to_have_count(2)
    page.reload()
    expect(page.locator(".option")).to_be_visible()
    page.get_by_label("Your line").fill("yes")
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("gold6")
    page.get_by_role("button", name="Reset").click()
    expect(page.locator(".rewound")).to_have_count(3)
    page.goto(f"{service.url}/#thread={(other := new_id())}")
    expect(page.get_by_label("Thread")).to_have_value(other)
    expect(page.locator(".turn")).to_have_count(0)


def test_a_lost_answer_buys_once_and_a_lost_press_can_be_made_again(page):
    page.route("**/say", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_label("Your line").fill("Buy an ale")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_contain_text("cannot be reached")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_be_hidden()
    expect(page.locator(".turn")).to_have_count(1)
    say(page, "Sell two pelts", to="Bram")
    say(page, "Buy the lantern", to="Bram")
    page.route("**/confirm", lambda route: route.abort(), times=1)
    page.locator(".option").click()
    expect(page.locator("#error")).to_be_visible()
    page.locator(".option").click()
    expect(page.locator("#state")).to_contain_text("gold2")


def test_a_sent_line_shows_while_it_waits(page):
    held = []
    page.route("**/say", lambda route: held.append(route))
    page.get_by_label("Your line").fill("Hello")
    page.keyboard.press("Enter")
    expect(page.locator("#sending")).to_have_text("HelloWaiting…")
    eventually(lambda: page.wait_for_timeout(20) or held)[0].continue_()
    expect(page.locator("#sending")).to_be_empty()


def test_a_failed_open_leaves_the_header_true_or_blocks_sending(page, service, new_id):
    mine = thread_of(page)
    service.game.put(f"/v1/threads/{(theirs := new_id())}", json={"player": "ada"})
    page.get_by_label("Thread").fill(theirs)
    page.get_by_label("Player", exact=True).fill("bob")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_contain_text("another player")
    assert (thread_of(page), page.get_by_label("Player", exact=True).input_value()) == (mine, "")
    page.route("**/v1/**", lambda route: route.abort())
    page.reload()
    expect(page.locator("#error")).to_be_visible()
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_disabled()


def test_a_misread_line_gives_an_example_and_a_talk_gives_a_test(page):
    say(page, "Wet my whistle")
    page.get_by_label("What was meant").select_option("buy")
    expect(page.locator("#receipt pre").first).to_have_text('- "Wet my whistle"')
    expect(page.locator("#receipt pre").last).to_contain_text('"action":"buy"')
    say(page, "Sell a pelt")
    expect(page.locator(".notes").last).to_contain_text("sell: another character's to do")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a test").click()
    steps = yaml.safe_load(download.value.path().read_text("utf-8"))[0]["steps"]
    assert steps[1]["reason"] == "wrong_character"


def test_a_token_gets_none_of_the_writers_tools_and_the_page_speaks_korean(page, service, new_id):
    page.get_by_role("button", name="Key", exact=True).click()
    page.get_by_label("FORSOOTH_API_KEY").fill(token := service.token(player := new_id()))
    page.evaluate("history.replaceState(null, '', '#')")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Player", exact=True)).to_have_value(player)
    say(page, "Buy an ale")
    expect(page.locator("#stand-in")).to_be_hidden()
    expect(page.locator("#receipt")).not_to_contain_text("Reading")
    assert service.client(token).get(f"/v1/threads/{thread_of(page)}/test").status_code == 403
    page.get_by_role("button", name="한국어").click()
    expect(page.get_by_role("button", name="보내기", exact=True)).to_be_visible()


def test_it_follows_an_edited_world_and_stands_in_for_the_game(browser, write_world):
    text = """format: 1
name: edited
languages: [en]
characters: {ann: {name: Ann}}
state: {hour: {type: int, default: 9, owned_by: game}}
triggers: {rain: {on: rain, line: {text: "Rain at {{ state.hour }}.", emotion: glum}}}
"""
    with Service(write_world(text), "--reload") as service, browser.new_page() as page:
        page.goto(service.url)
        expect(page.locator("#state")).to_contain_text("hour9")
        page.get_by_label("Scene", exact=True).fill('{"hour": 23}')
        page.get_by_role("button", name="Send scene").click()
        page.get_by_label("Event", exact=True).fill("rain")
        page.keyboard.press("Enter")
        expect(page.locator(".reply")).to_have_text("AnnRain at 23. (glum)")
        write_world(text.replace("type: int", "type: itn"))
        expect(page.locator("#fault")).to_contain_text("world.yaml:5")
        assert "world.yaml:5" in service.log
        write_world(text.replace("{ann: {name: Ann}}", "{bea: {name: Bea}, cy: {name: Cy}}"))
        expect(page.locator("#to")).to_have_text("BeaCy")
        expect(page.locator("#fault")).to_be_hidden()
