"""`taught.yaml`, `forsooth teach` over HTTP, and `forsooth misses`."""

import json
import re

import pytest
import yaml
from model_server import Reply, text_of

from forsooth import World, WorldError
from forsooth.cli import main
from forsooth.understanding.classifier import Classifier
from forsooth.understanding.matcher import Matcher

WORLD = """\
format: 1
name: ferry
languages: [en]
characters: {odo: {name: Odo, persona: Rows the ferry.}, nan: {name: Nan}}
state:
  coins: {type: int, default: 9, examples: [How many coins have I got?]}
  smuggler: {type: text, default: zzsecret, hidden: true}
actions:
  cross: {examples: [Take me across], effects: [{add: {coins: -3}}], lines: {completed: Across.}}
  ring: {examples: [Ring the bell], lines: {completed: Dong.}}
"""
TAUGHT = """\
actions: {cross: [yonder bank if you please]}
none: [my uncle went across once]
topics:
  the_goose: {known_to: [odo], examples: [whose goose is that, what bird], line: Nobody's.}
  the_river: {examples: [is the river deep], line: Deep., by: {nan: Wet.}}
  the_cave: {revealed_when: state.coins < 7, examples: [what is in the cave], line: Brandy.}
"""


def test_taught_lines_and_topics_are_played(open_engine, write_world, new_id):
    chat = open_engine(write_world(WORLD, taught_yaml=TAUGHT)).thread(new_id())
    (line,) = chat.say("whose is that goose?").lines
    assert (line.text, line.id) == ("Nobody's.", "topics.the_goose.line")
    assert "Nobody" not in chat.say("whose goose is that", to="nan").reply
    assert [chat.say("is the river deep", to=id).reply for id in ("nan", "odo")] == [
        "Wet.",
        "Deep.",
    ]
    assert chat.say("my uncle went across once").results == []
    assert "Brandy" not in chat.say("what is in the cave").reply
    assert chat.say("Yonder bank, if you please").reply == "Across."
    assert chat.say("what is in the cave").reply == "Brandy."


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("actions:\n  cros: [go]", "taught.yaml:2: .*Did you mean 'cross'"),
        ("topics:\n  a:\n    examples: [x]\n    line: '{{ state.gold }}'", "taught.yaml:4: .*gold"),
        ("topics:\n  a: {examples: [x], line: y, known_to: [bob]}", "taught.yaml:2: .*bob"),
        ("none: {fr: [non]}", "taught.yaml:1: .*fr"),
        ("action: {}\nnon: [a]", "taught.yaml:2: .*none"),
    ],
)
def test_a_fault_has_its_file_and_line(write_world, text, fault):
    with pytest.raises(WorldError, match=fault):
        World.load(write_world(WORLD, taught_yaml=text))


def test_a_topic_is_translated_through_strings(write_world, open_engine, new_id, tmp_path):
    folder, sheet = write_world(WORLD, taught_yaml=TAUGHT), tmp_path / "lines.csv"
    rows = [
        "id,ko",
        "topics.the_goose.line,임자 없어요.",
        "topics.the_goose.examples,저 거위 누구 거예요?",
    ]
    sheet.write_text("\n".join(rows), "utf-8")
    assert main(["strings", "import", str(folder), str(sheet)]) == 0
    assert open_engine(folder).thread(new_id()).say("거위는 누구 거예요?").reply == "임자 없어요."


def test_what_is_learned_is_cached(monkeypatch, tmp_path, write_world):
    monkeypatch.setenv("FORSOOTH_CACHE", str(tmp_path / "cache"))
    taught = {"actions": {"cross": [f"row me over, trip {n}" for n in range(120)]}}
    folder = write_world(WORLD, taught_yaml=yaml.dump(taught))

    def score():
        matcher = Matcher(World.load(folder), encodes=False)
        language = matcher.languages["en"]
        return matcher.learned_in(language).as_requests(language.read("row me over"))

    first = score()
    with monkeypatch.context() as patch:
        patch.setattr(Classifier, "learn", None)
        assert score() == first
    (stored,) = (tmp_path / "cache/learned").iterdir()
    stored.write_bytes(b"damaged")
    assert score() == first


def teacher(request):
    """Answers each of `teach`'s prompts as a fair model would, with some rubbish among it."""
    task, wanted = request["messages"][-1]["content"], request["response_format"]
    keys = wanted["json_schema"]["schema"]["properties"]
    if "keys" in keys:
        rights = {"Take me": "actions.cross", "Ring": "actions.ring", "How many": "state.coins"}
        lines = re.findall(r'^"(.*)"$', task, re.M)
        answer = {"keys": [next(v for k, v in rights.items() if k in line) for line in lines]}
    elif "none" in keys:
        ways = ["please", "for me", "right away", "good sir", "at once", "if you would"]
        verbs = {"cross": "row me over", "ring": "sound the gong", "coins": "what is in my purse"}
        verbs |= {"none": "i like boats", "moor": "tie her up"}
        answer = {key: [f"{verbs[key.split('.')[-1]]} {way}" for way in ways] for key in keys}
        answer = {
            k: [*v, "{{ x }}", "배 태워 줘", "do not row me over", 7] for k, v in answer.items()
        }
    elif "answer" not in str(keys):
        name = "river" if "its people" in task else "weather"
        examples = [f"{start} the {name}" for start in ("tell me of", "what about", "how is")]
        answer = {"topics": [{"name": name, "examples": examples}]}
    else:
        said = {"river": "She is older than any of us.", "weather": "Take my coat, it is yours."}
        topics = [{"name": name, "examples": [], "answer": line} for name, line in said.items()]
        rich = {"name": "riches", "examples": ["am i rich", "be i wealthy", "rich am i"]}
        answer = {"topics": [*topics, rich | {"answer": "You have 9 coins."}]}
    return Reply(json.dumps(answer))


@pytest.fixture
def school(write_world, model_server):
    model_server.default, model_server.judge = teacher, lambda words: "a gift" * ("coat" in words)
    return write_world(WORLD)


def test_teach_writes_what_passes_and_reports_its_figures(school, model_server, capsys):
    assert main(["teach", str(school)]) == 0
    text = (school / "taught.yaml").read_text("utf-8")
    taught = yaml.safe_load(text)
    assert text.startswith("# A model wrote this file")
    assert taught["actions"]["cross"][-1] == "row me over if you would"
    assert list(taught["topics"]) == ["river"]
    assert sorted(taught["topics"]["river"]["known_to"]) == ["nan", "odo"]
    out = capsys.readouterr().out
    assert re.search(r"tokens so far.*\nBefore .*\nAfter +100%", out, re.S)
    assert "odo on weather" in out
    assert "not taught for cross: “do not row me over”" in out
    assert "zzsecret" not in str(model_server.requests + model_server.judged)


def test_a_second_run_adds_only_what_is_new_and_keeps_the_authors_edits(school, model_server):
    main(["teach", str(school)])
    path = school / "taught.yaml"
    edited = path.read_text("utf-8").replace("    - row me over please\n", "    # too vague\n")
    path.write_text(edited.replace("She is older than any of us.", "Mine.", 1), "utf-8")
    before, model_server.requests[:] = path.read_text("utf-8"), []
    main(["teach", str(school)])
    assert (path.read_text("utf-8"), model_server.requests) == (before, [])
    (school / "world.yaml").write_text(
        WORLD + "  moor: {examples: [Moor it], revealed_when: 'false'}"
    )
    main(["teach", str(school)])
    after = path.read_text("utf-8")
    assert [line for line in before.splitlines() if line not in after.splitlines()] == []
    assert ("tie her up please" in after, "row me over please" in after) == (True, False)


def test_more_adds_a_round_of_topics_and_keeps_the_old_ones(school, model_server):
    main(["teach", str(school)])
    fog = {"name": "fog", "examples": ["bit foggy", "what a mist", "thick as soup", "such a haze"]}
    model_server.default = lambda request: (
        Reply(json.dumps({"topics": [fog | {"answer": "It never lifts."}]}))
        if "topics" in str(request["response_format"])
        else teacher(request)
    )
    assert main(["teach", str(school), "--more"]) == 0
    assert "written already: river" in str(model_server.requests)
    assert list(World.load(school).spec.topics) == ["river", "fog"]


def test_empty_answers_are_no_success(school, model_server, capsys):
    model_server.script, model_server.default = [teacher], Reply("{}")
    assert main(["teach", str(school)]) == 1
    assert "nothing usable for cross, ring, coins, small talk" in capsys.readouterr().out


def test_teach_goes_on_after_a_failure(school, model_server):
    model_server.default = lambda request: (
        Reply(status=400) if "Answer each" in text_of(request["messages"]) else teacher(request)
    )
    assert main(["teach", str(school)]) == 1
    model_server.default, model_server.requests[:] = teacher, []
    assert main(["teach", str(school)]) == 0
    assert "near-misses" not in str(model_server.requests)
    assert "river" in World.load(school).spec.topics


def test_a_weak_model_or_none_writes_nothing(school, model_server, monkeypatch, capsys):
    model_server.default = Reply('{"keys": ["The player said", "yes"]}')
    assert main(["teach", str(school)]) == 1
    assert "recognised only 0 of 3" in capsys.readouterr().err
    monkeypatch.setenv("OPENAI_BASE_URL", "")
    monkeypatch.setenv("OPENAI_API_KEY", "")
    assert main(["teach", str(school)]) == 1
    assert "OPENAI_API_KEY" in capsys.readouterr().err
    assert not (school / "taught.yaml").exists()


def test_misses_are_listed_for_eval_and_for_taught_yaml(
    open_engine, write_world, new_id, capsys, tmp_path
):
    folder = write_world(WORLD.replace("ferry\n", f"f{new_id()}\n", 1))
    engine = open_engine(folder)
    for line in [
        "Ring the bell",
        "zorp the flange",
        "could that bell ring?",
        "Could that bell ring?",
    ]:
        engine.thread(new_id()).say(line)
    main(["misses", str(folder)])
    (tmp_path / "lines.jsonl").write_text(out := capsys.readouterr().out)
    rows = [(row["action"], row["times"]) for row in map(json.loads, out.splitlines())]
    assert rows == [("ring", 2), (None, 1)]
    assert main(["eval", str(folder), str(tmp_path / "lines.jsonl")]) == 0
    capsys.readouterr()
    main(["misses", str(folder), "--yaml"])
    (folder / "taught.yaml").write_text(capsys.readouterr().out)
    assert open_engine(folder).thread(new_id()).say("could that bell ring?").reply == "Dong."
    main(["misses", str(folder)])
    assert capsys.readouterr().out == ""
