"""Any language may be declared, and is a data file."""

import json
from pathlib import Path

import pytest

from forsooth import World, WorldError
from forsooth.cli import main
from forsooth.graph import build_graph
from forsooth.world.files.language import shipped, shipped_file

INN = """\
format: 1
name: inn
languages: [TAG]
characters: {host: {name: Host}}
state: {room: {type: bool, default: false}}
actions:
  rent: {costly: true, examples: [EXAMPLE], effects: [{set: {room: true}}]}
"""
FRENCH = """\
name: French
words: {yes: "oui, d'accord", no: non, manners: "merci, s'il vous plaît", negation: "ne, pas"}
lines: {confirm: "On y va ?"}
"""


@pytest.fixture
def inn(write_world):
    def inn(tag, example):
        folder = write_world(INN.replace("TAG", tag).replace("EXAMPLE", example))
        (folder / "languages").mkdir(exist_ok=True)
        (folder / "languages" / "fr.yaml").write_text(FRENCH, "utf-8")
        return folder

    return inn


@pytest.mark.parametrize(
    ("tag", "example", "asks", "yes", "no", "negated"),
    [
        (
            "de",
            "Ein Zimmer mieten",
            "Soll ich das tun?",
            "Ja, bitte",
            "Nein danke",
            "Kein Zimmer mieten",
        ),
        (
            "es-MX",
            "Alquilar un cuarto",
            "¿Lo hago?",
            "¡Sí, claro!",
            "No, gracias",
            "No quiero alquilar un cuarto",
        ),
        (
            "ja",
            "部屋を借りたい",
            "これでよろしいですか？",
            "はい、お願いします",
            "いいえ",
            "部屋を借りたくない",
        ),
        ("fr", "Louer une chambre", "On y va ?", "Oui, merci", "non", "Ne pas louer une chambre"),
    ],
)
def test_an_offer_is_made_declined_and_accepted(
    open_engine, inn, new_id, tag, example, asks, yes, no, negated
):
    chat = open_engine(inn(tag, example)).thread(new_id())
    assert chat.say(negated).pending is None
    assert chat.say(example).reply.endswith(asks)
    assert chat.say(no).results[0].reason == "declined"
    chat.say(example)
    assert chat.say(yes).results[0].success


@pytest.mark.parametrize(
    "path", sorted(shipped().glob("*/language.yaml")), ids=lambda path: path.parent.name
)
def test_each_shipped_language_has_the_lines_with_words_in_them(path):
    missing = shipped_file("en").lines.keys() - shipped_file(path.parent.name).lines.keys()
    assert missing <= {"option", "because"}


def test_faults_in_a_language_name_their_line(inn, capsys):
    assert main(["check", str(inn("it", "Affitta una stanza"))]) == 1
    assert "Add languages/it.yaml" in capsys.readouterr().out
    folder = inn("fr", "Louer")
    (folder / "languages" / "fr.yaml").write_text("words:\n  oui: oui\n")
    with pytest.raises(WorldError, match=r"fr\.yaml:2"):
        World.load(folder)


def test_with_no_hub_it_warns_once_and_goes_by_letters(write_world, caplog, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    folder = write_world(INN.replace("TAG", "en").replace("EXAMPLE", "Rent a room"))
    (folder / "languages").mkdir()
    (folder / "languages" / "en.yaml").write_text("encoder: nobody/nothing")
    assert all(build_graph(folder).invoke({"text": "rent me that room"})["offer"] for _ in range(2))
    assert caplog.text.count("could not be fetched") == 1


def test_eval_gives_the_shares_the_confusions_and_the_misses(tmp_path, capsys):
    cases = [
        {"text": "two ales pls", "action": "buy", "args": {"item": "ale", "count": 2}},
        {"text": "Buy an ale for 3 gold", "action": "buy", "args": {"count": 1}},
        {"text": "Wash the dishes", "action": "take_quest"},
        {"text": "Buy the lantern", "to": "bram", "state": {"gold": 30}, "action": None},
        {"text": "Hello", "action": None},
    ]
    lines = Path(tmp_path, "lines.jsonl")
    lines.write_text("\r\n".join(map(json.dumps, cases)), "utf-8-sig")
    assert main(["eval", "tavern", str(lines)]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "take_quest → wash_dishes" in said
    assert said.endswith(
        "Run 33.3% 1 of 3 requests Reached 66.7% 2 of 3 requests "
        "Wrong 20.0% 1 of 5 lines In vain 50.0% 1 of 2 other lines"
    )
    lines.write_text('{"text": "Hi", "action": null}\n{"text": "Go", "action": "fly"}')
    assert main(["eval", "tavern", str(lines)]) == 1
    assert "lines.jsonl:2: tavern has no action 'fly'" in capsys.readouterr().err
