"""The writer's loop in the playground: edit, misread, find out why, mend and test."""

import json
import threading

import pytest
import yaml
from browsing import enter, open_browser, open_page, say, thread_of
from model_server import Reply
from playwright.sync_api import expect
from serving import Service

pytestmark = pytest.mark.slow

WORLD = """format: 1
name: edited
languages: [en]
opening: [{who: ann, line: The gate is shut.}]
characters:
  ann: {name: Ann}
  cy: {name: Cy, present_when: state.hour > 20}
state:
  hour: {type: int, default: 9, owned_by: game}
  coins: {type: int, default: 5, max: 9}
  culprit: {type: text, default: the butler, hidden: true}
tables:
  rats: {owned_by: game}
actions:
  tip:
    examples: [Take a coin]
    needs: [{check: state.coins >= 1, reason: poor, line: No coins.}]
    effects: [{add: {coins: -1}}]
    news: The stranger tips.
    lines: {completed: Thank you.}
  payday:
    asked_by: game
    params: {wage: {type: int, min: 1, max: 4}}
    effects: [{add: {coins: "{{ wage }}"}}]
    lines: {completed: Payday.}
triggers:
  rain: {on: rain, cooldown: 9, line: {text: "Rain at {{ state.hour }}.", emotion: glum}}
  rich: {when: state.coins > 8, line: You are rich.}
"""


@pytest.fixture(scope="module")
def browser():
    with open_browser() as browser:
        yield browser


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edited")
    (folder / "world.yaml").write_text(WORLD, "utf-8")
    return folder


@pytest.fixture(scope="module")
def reloading(folder):
    with Service(folder, "--reload") as service:
        yield service


@pytest.fixture
def page(browser, reloading, folder):
    with open_page(browser, reloading) as page:
        expect(page.locator("#opening")).to_contain_text("The gate is shut.")
        yield page
    (folder / "world.yaml").write_text(WORLD, "utf-8")


def test_a_world_that_breaks_only_when_it_runs_is_not_taken(page, folder, reloading):
    def save(old, new):
        (folder / "world.yaml").write_text(WORLD.replace(old, new), "utf-8")

    save("type: int, default: 9", "type: itn, default: 9")
    expect(page.locator("#fault")).to_contain_text("world.yaml:9")
    assert "world.yaml:9" in reloading.log
    save("coins >= 1", 'coins >= "3"')
    expect(page.locator("#fault")).to_contain_text("world.yaml:17")
    say(page, "Take a coin")
    save("default: 5, max: 9", "default: 2, max: 3")
    expect(page.locator("#fault")).to_contain_text("world.yaml:10")
    say(page, "Take a coin")
    save("name: Ann", "name: Bea")
    expect(page.locator("#to")).to_have_text("BeaCy (away)")
    expect(page.locator("#fault")).to_be_hidden()


def test_a_receipt_says_why_nothing_happened(page):
    behind = page.locator("#behind-rows")
    enter(page, "Event", "rian")
    page.get_by_text("Triggers, absences").click()
    expect(behind).to_contain_text("rian no trigger is on this event. Known: rain")
    expect(behind).to_contain_text("rich this is false: state.coins > 8")
    expect(behind).to_contain_text("Cy this is false: state.hour > 20")
    enter(page, "Event", "rain")
    expect(behind).to_contain_text("rain fired")
    expect(page.locator(".turn .reply")).to_have_text("AnnRain at 9. (glum)")
    enter(page, "Event", "rain")
    expect(behind).to_contain_text("rain its cooldown has 9 to go")
    assert "butler" not in page.content()
    page.get_by_text("Secrets").click()
    expect(page.locator("#secret-state")).to_contain_text("the butler")


def test_scenes_and_receipts_stay_while_the_game_plays(page, reloading):
    scene = page.get_by_label("Scene", exact=True)
    scene.fill('{"hour": }')
    page.get_by_role("button", name="Send scene").click()
    expect(page.locator("#error")).to_contain_text("That is not JSON: Unexpected token '}'")
    sent = {"hour": 23, "rats": [{"id": "r1", "name": "thin rat"}, {"id": "r2", "name": "fat rat"}]}
    scene.fill(json.dumps(sent))
    page.get_by_role("button", name="Send scene").dblclick()
    expect(page.locator("#state")).to_contain_text("thin rat, fat rat")
    assert json.loads(scene.input_value()) == sent
    scene.fill('{"hour": 1')
    page.get_by_label("Receipt of turn 1").click()
    url = f"/v1/threads/{thread_of(page)}/say"
    reloading.game.post(url, json={"text": "Take a coin", "scene": {"hour": 3}})
    expect(page.locator("#state")).to_contain_text("hour3")
    expect(page.locator(".turn")).to_have_count(2)
    expect(page.locator("#receipt-title")).to_have_text("Receipt of turn 1")
    expect(scene).to_have_value('{"hour": 1')
    page.get_by_text("Who knows what").click()
    expect(page.locator("#knowledge")).to_contain_text("The stranger tips. from the player")


def test_a_late_scene_is_reached_by_a_chosen_state_and_the_games_own_action(page):
    enter(page, "State to start from", '{"coins": 7}')
    expect(page.locator("#state")).to_contain_text("coins7")
    enter(page, "Arguments", '{"wage": 2}')
    expect(page.locator(".turn .reply")).to_have_text("AnnPayday. You are rich.")


def test_a_missed_line_is_mended_recorded_and_tested(page, folder):
    say(page, "Here's for your trouble")
    expect(page.locator("#state")).to_contain_text("coins5")
    page.get_by_text("Missed lines").click()
    miss = page.locator("#miss-list li", has_text="your trouble")
    miss.get_by_label("What was meant").select_option("actions.tip")
    miss.get_by_role("button", name="Teach").click()
    expect(miss).to_contain_text("It now reads as: tip")
    taught = yaml.safe_load((folder / "taught.yaml").read_text("utf-8"))
    assert taught == {"actions": {"tip": ["Here's for your trouble"]}}
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a test").click()
    download.value.save_as(folder / "tests/tip.yaml")
    assert "action: tip" in (folder / "tests/tip.yaml").read_text("utf-8")
    page.get_by_role("button", name="Run the world's tests").click()
    expect(page.locator("#test-reports")).to_have_text(f"✓ {thread_of(page)}")


def test_nothing_is_written_without_reload(service):
    lesson = {"text": "Wet my whistle", "character": "mira", "part": "actions", "name": "buy"}
    answer = service.game.post("/v1/playground/mend", json=lesson)
    assert (answer.status_code, "--reload" in answer.text) == (403, True)


def test_a_models_lines_stream_in_and_a_dropped_one_is_in_the_receipt(browser, model_server):
    go_on = threading.Event()
    start = '{"lookup": "none", "action": "none", "args": {}, "then": [], "say": "What a night. '
    rest = 'The wind is up. The moon is made of cheese."}'
    model_server.script += [Reply(pieces=[start + "The ", go_on, rest.removeprefix("The ")])]
    model_server.judge = lambda words: "It is not." if "cheese" in words else ""
    with Service("tavern") as service, open_page(browser, service) as page:
        expect(page.locator("#state")).to_contain_text("gold16")
        enter(page, "Your line", "Lovely evening")
        expect(page.locator("#sending .reply")).to_contain_text("What a night.")
        go_on.set()
        expect(page.locator("#receipt s")).to_contain_text("cheese")
        expect(page.locator(".turn .reply")).not_to_contain_text("cheese")
        model_server.default = Reply('{"action": "none", "say": "A fine one indeed."}')
        page.get_by_role("button", name="Say it another way").click()
        expect(page.locator(".turn .reply")).to_have_text("MiraA fine one indeed.")
