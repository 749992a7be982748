"""Play in the playground, in a real browser."""

import pytest
import yaml
from browsing import enter, open_browser, open_page, say, thread_of
from playwright.sync_api import expect
from serving import KEY, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture
def page(browser, service):
    with open_page(browser, service) as page:
        log_in(page, KEY)
        expect(page.locator("#state")).to_contain_text("gold16")
        yield page


def log_in(page, key):
    page.get_by_label("FORSOOTH_API_KEY").fill(key)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_the_key_dialog_stays_until_it_has_the_key(browser, service):
    with open_page(browser, service) as page:
        log_in(page, "열쇠")
        expect(page.locator("#login-error")).to_contain_text("Not the key")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        log_in(page, KEY)
        expect(page.get_by_label("Your line")).to_be_focused()


def test_a_name_turns_to_a_character_until_another_is_picked(page):
    expect(page.locator("#here")).to_have_text("Here: Mira, Bram, Wick")
    say(page, "Bram, sell a pelt")
    expect(page.get_by_label("Speak to")).to_have_value("bram")
    say(page, "Sell a pelt")
    say(page, "Buy an ale", to="Mira")
    expect(page.locator(".turn .reply b")).to_have_text(["Bram", "Bram", "Mira"])
    expect(page.locator("#state")).to_contain_text("gold24")


def test_an_offer_is_previewed_taken_by_keyboard_explained_and_undone(page):
    say(page, "Sell two pelts", to="Bram")
    say(page, "Buy the lantern", to="Bram")
    expect(page.locator(".option")).to_contain_text("gold: 28 → 6")
    page.locator(".option").press("Enter")
    expect(page.locator("#state .changed").first).to_have_text("gold6 (was 28)")
    expect(page.locator("#actions")).to_contain_text("There was only the one.")
    page.get_by_label("Receipt of turn 1").click()
    expect(page.locator("#receipt")).to_contain_text("sell(pelt · 2) by the matcher")
    expect(page.locator("#receipt code").first).to_have_text("item.fetches")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".option")).to_be_visible()
    expect(page.locator(".rewound .said")).to_have_text("Yes")
    expect(page.locator(".rewound .good")).to_have_count(0)
    expect(page.locator(".event").last).to_have_text("Undid turn 3")


def test_it_stands_in_for_the_game_and_saves_and_loads(page, service, new_id):
    service.game.put(f"/v1/threads/{(id := new_id())}", json={"state": {"quest": 3}})
    page.get_by_label("Thread", exact=True).fill(id)
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("quest3")
    page.get_by_label("Save's name").fill("quick")
    page.get_by_role("button", name="Save", exact=True).click()
    say(page, "Open the cellar", to="Wick")
    page.get_by_role("button", name="Succeeded").click()
    expect(page.locator("#state")).to_contain_text("quest4")
    enter(page, "Save's name", "quick")
    expect(page.locator("#error")).to_contain_text("Load it, or overwrite it?")
    page.get_by_role("button", name="Load “quick”").click()
    expect(page.locator("#state")).to_contain_text("quest3")
    page.reload()
    expect(page.locator(".turn")).to_have_count(3)
    expect(page.locator(".event").last).to_have_text("Loaded “quick”")
    expect(page.locator("#saves li")).to_have_count(1)
    enter(page, "Save's name", " ")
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
    page.set_viewport_size({"width": 320, "height": 568})
    page.get_by_label("Your line").focus()
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "안녕", "selectionStart": 2, "selectionEnd": 2})
    keys.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "code": "Enter"})
    keys.send("Input.insertText", {"text": "안녕"})
    expect(page.get_by_label("Your line")).to_have_value("안녕")
    page.keyboard.press("Enter")
    expect(page.locator(".turn .said")).to_have_text("안녕")
    say(page, "a" * 300)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.evaluate("scrollTo(0, 0)")
    box = page.get_by_label("Your line")
    box.fill("word " * 15)
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    expect(box).to_be_in_viewport(ratio=1)
    sizes = [button.bounding_box() for button in page.locator("button:visible").all()]
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44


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
    expect(page.get_by_label("Thread", exact=True)).to_have_value(other)
    expect(page.locator("#missing")).to_be_visible()
    made = service.game.put(f"/v1/threads/{other}", json={"player": "ada", "state": {"gold": 3}})
    assert made.status_code == 200
    expect(page.locator("#state")).to_contain_text("gold3")


def test_a_line_whose_answer_was_lost_is_a_new_turn_after_further_play(page):
    page.route("**/say", lambda route: (route.fetch(), route.abort()), times=1)
    enter(page, "Your line", "Buy an ale")
    expect(page.locator(".turn")).to_have_count(1)
    say(page, "Hello")
    say(page, "Buy an ale")
    expect(page.locator("#state")).to_contain_text("gold8")


def test_a_notice_shows_while_the_service_is_away(page):
    page.route("**/v1/**", lambda route: route.abort())
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    enter(page, "Your line", "Hello")
    expect(page.locator("#error")).to_be_visible()
    page.unroute("**/v1/**")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator("#error")).to_be_hidden()
    expect(page.get_by_label("Your line")).to_have_value("Hello")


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


def test_a_failed_start_blocks_sending(page):
    page.route("**/v1/**", lambda route: route.abort())
    page.reload()
    expect(page.locator("#error")).to_be_visible()
    expect(page.get_by_role("button", name="Send", exact=True)).to_be_disabled()


def test_a_talk_is_downloaded_as_a_test(page):
    say(page, "Wet my whistle")
    expect(page.locator("#misread")).to_contain_text("--reload")
    say(page, "Sell a pelt")
    expect(page.locator(".notes").last).to_contain_text("another character's to do")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a test").click()
    steps = yaml.safe_load(download.value.path().read_text("utf-8"))[0]["steps"]
    assert steps[1]["reason"] == "wrong_character"


def test_a_token_gets_its_own_view_alone_and_the_page_speaks_korean(page, service, new_id):
    say(page, "My password is swordfish")
    page.get_by_role("button", name="Key", exact=True).click()
    log_in(page, token := service.token(player := new_id(), thread=(own := new_id())))
    expect(page.get_by_label("Thread", exact=True)).to_have_value(own)
    assert "swordfish" not in page.content()
    expect(page.get_by_label("Player", exact=True)).to_have_value(player)
    say(page, "Buy an ale")
    expect(page.locator("#stand-in")).to_be_hidden()
    expect(page.locator("#receipt")).not_to_contain_text("Reading")
    for route in ("test", "playground/knowledge", "playground/turns/1"):
        assert service.client(token).get(f"/v1/threads/{own}/{route}").status_code == 403
    assert service.client(token).get("/v1/playground/misses").status_code == 403
    page.get_by_label("Your line").fill("half a li")
    page.get_by_role("button", name="한국어").click()
    expect(page.get_by_label("할 말")).to_have_value("half a li")
    expect(page.locator("#state")).to_contain_text("아니요")
    expect(page.get_by_role("button", name="보내기", exact=True)).to_be_visible()
