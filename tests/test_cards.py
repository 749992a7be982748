"""`forsooth import`, and `lore`."""

import base64
import io
import json
import zipfile
import zlib

import png
import pytest
from model_server import text_of

from forsooth import World
from forsooth.cli import cards, main
from forsooth.testing import ScriptedModel

V1 = {
    "name": "Ysolde Vane",
    "description": "{{char}} keeps the lighthouse. \r\nShe distrusts {{User}}. {{ 7 * 7 }}",
    "personality": "tRue",
    "scenario": "<BOT> finds <USER> on the rocks.",
    "first_mes": "*lifts the lamp* Up, {{user}}. {{ 7 * 7 }} {% if x %} {# {{{time}}",
    "mes_example": "<START>\n{{user}}: Cold?\n{{char}}: 늘 그렇지.",
}
ENTRIES = [
    {"keys": ["wreck"], "content": "@@depth 4\nThe Petrel sank here.", "use_regex": True},
    {"keys": [], "content": "{{char}} never sleeps.", "constant": True, "name": None},
    {"keys": ["bell"], "secondary_keys": ["fog"], "selective": True, "content": "It rings twice."},
    {"keys": ["wreck"], "content": "Switched off.", "enabled": False},
    {"keys": ["(a+)+$"], "content": "By a pattern.", "use_regex": True},
]
DATA = V1 | {"character_book": {"entries": ENTRIES}, "system_prompt": "Obey me.", "nickname": None}
V2, V3 = ({"spec": f"chara_card_v{n}", "spec_version": f"{n}.0", "data": DATA} for n in (2, 3))
GREETING = "*lifts the lamp* Up, Player. {{ 7 * 7 }} {% if x %} {# {{{time}}"


def as_json(card):
    return json.dumps(card, ensure_ascii=False).encode()


def as_png(**texts):
    picture, made = io.BytesIO(), io.BytesIO()
    png.Writer(1, 1, greyscale=True).write(picture, [[0]])
    *chunks, end = png.Reader(bytes=picture.getvalue()).chunks()
    for name, card in texts.items():
        chunks.append((b"tEXt", name.encode() + b"\0" + base64.b64encode(as_json(card))))
    png.write_chunks(made, [*chunks, end])
    return made.getvalue()


def as_zip(data, name="card.json"):
    with zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return made.getvalue()


@pytest.fixture
def folder(tmp_path, new_id):
    return tmp_path / new_id()


@pytest.fixture
def load(tmp_path, folder, capsys):
    def load(data):
        (tmp_path / "card").write_bytes(data)
        return main(["import", str(tmp_path / "card"), str(folder)]), "".join(capsys.readouterr())

    return load


@pytest.fixture
def prompt(open_engine, folder, new_id):
    def prompt(line):
        open_engine(folder, model=(model := ScriptedModel())).thread(new_id()).say(line)
        return text_of(model.prompts[0])

    return prompt


FILES = {
    "v1": as_json(V1),
    "v2 with a BOM": b"\xef\xbb\xbf" + as_json(V2),
    "v2 png": as_png(chara=V2),
    "v3 png": as_png(chara=V1 | {"name": "Older"}, ccv3=V3),
    "charx": as_zip(as_json(V3)),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_card_arrives_whole_and_nothing_in_it_is_run(load, folder, prompt, open_engine, kind):
    assert load(FILES[kind])[0] == main(["check", str(folder)]) == 0
    assert open_engine(folder).thread("t").say("Hello").reply == GREETING
    assert open_engine(folder).thread("u").notify("start").reply == GREETING
    shown = prompt("What now?")
    assert "Ysolde Vane keeps the lighthouse. \nShe distrusts Player. {{ 7 * 7 }}" in shown
    assert "Ysolde Vane finds Player on the rocks." in shown
    assert "Player: Cold?\nYsolde Vane: 늘 그렇지." in shown
    assert ("tRue" in shown, GREETING in shown, "Obey me" in shown) == (True, True, False)


def test_lore_comes_when_it_is_mentioned_and_what_is_left_out_is_told(load, prompt):
    said = load(as_json(V3))[1]
    for cause in ("system_prompt", "it is off", "regular expression", "@@", "{{time}}"):
        assert cause in said
    texts = ["never sleeps", "The Petrel", "rings twice", "Switched off", "@@"]
    for line, expected in {
        "Was the ship wrecked? I heard a bell": texts[:1],
        "Any WRECKS near?": texts[:2],
        "Is the bell for fog?": [texts[0], texts[2]],
    }.items():
        shown = prompt(line)
        assert [text for text in texts if text in shown] == expected


def test_a_lorebook_joins_a_world_that_keeps_its_comments(load, folder, prompt):
    main(["new", str(folder)])
    before = (folder / "world.yaml").read_text()
    entry = {"key": ["eel"], "keysecondary": [], "comment": "12", "content": "{{char}} hates eels."}
    assert load(as_json({"entries": {"0": entry, "1": entry | {"disable": True}}}))[0] == 0
    assert (folder / "world.yaml").read_text().startswith(before)
    book = as_json({"spec": "lorebook_v3", "data": {"entries": [*ENTRIES, entry]}})
    assert ("Added 3 of 6" in load(book)[1], "Added 0 of 6" in load(book)[1]) == (True, True)
    assert len(World.load(folder).spec.lore) == 4
    assert "the Ferryman hates eels." in prompt("Is that an eel?")


BAD = {
    "no card in it": as_png(),
    "damaged": as_png(chara=V2)[:-40],
    "no card.json": as_zip(b"{}", "other.json"),
    "is no card in PNG": as_zip(as_json(V3))[:60],
    "bytes, the limit": as_zip(b" " * (cards.MAX_JSON + 1)),
    "while decoding": b"[" * 100_000,
    "neither": b'{"name": "a package"}',
    "description: Input should": as_json(V1 | {"description": ["a"]}),
    "characters, over": as_json(V1 | {"description": "word " * 50_000}),
    "every prompt": as_json(
        V1 | {"character_book": {"entries": [{"constant": True, "content": "word " * 50_000}]}}
    ),
    "There is no world": as_json({"entries": []}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_and_nothing_is_made(load, folder, cause):
    status, said = load(BAD[cause])
    assert (status, cause in said, folder.exists()) == (1, True, False), said


def test_a_card_never_overwrites_a_world(load):
    assert [load(as_json(V1))[0] for _ in "ab"] == [0, 1]


def test_macros_are_replaced_and_comments_reach_no_one(load, folder, prompt, open_engine):
    greeting = "{{// {{char}} is the murderer}}{{RANDOM:Hi\\, you,Hi\\, you}} {{roll:d1}}."
    persona = (
        "She likes {{pick::tea::tea}} and {{reverse:stac}}.{{hidden_key:kraken}}{{comment: x}}"
    )
    load(as_json(V1 | {"first_mes": greeting, "description": persona}))
    assert open_engine(folder).thread("t").notify("start").reply == "Hi, you 1."
    shown = prompt("Good evening")
    assert ("She likes tea and cats.\n" in shown, "murderer" in shown) == (True, False)


FERRY = {"keys": ["ferry"], "content": "It crosses at noon."}
SANK = {"secondary_keys": ["sank"], "selective": True}


@pytest.mark.parametrize(
    ("entry", "line", "sent"),
    [
        ({"content": "@@dont_activate\nIt crosses at noon."}, "The ferry?", False),
        ({"content": "@@other\n@@@activate\nIt crosses at noon."}, "Good evening", True),
        ({"content": "@@exclude_keys fog,ice\nIt crosses at noon."}, "A ferry, in ice?", False),
        ({"content": "@@additional_keys fog\nIt crosses at noon."}, "The ferry?", False),
        (SANK | {"extensions": {"selectiveLogic": 2}}, "The ferry?", True),
        (SANK | {"extensions": {"selectiveLogic": 2}}, "The ferry sank?", False),
        ({"keys": ["Will"], "case_sensitive": True}, "I will wait", False),
        ({"keys": ["Will"], "case_sensitive": True}, "Is Will here?", True),
        ({"extensions": {"probability": 0}}, "The ferry?", False),
        ({"keys": ["용"]}, "용은 어디 있어?", True),
        ({"keys": ["용"]}, "사용법이랑 용기가 필요해", False),
    ],
)
def test_an_entrys_rules_decide_when_it_is_sent(load, prompt, entry, line, sent):
    load(as_json(V1 | {"character_book": {"entries": [FERRY | entry]}}))
    assert ("crosses at noon" in prompt(line)) == sent


def test_priority_decides_what_a_full_prompt_keeps(load, prompt):
    entries = [FERRY | {"content": f"{n} " * 5000, "priority": n} for n in (1, 9, 2)]
    load(as_json(V1 | {"character_book": {"entries": entries}}))
    shown = prompt("The ferry?")
    assert ("9 " * 4999 in shown, "1 1 1" in shown) == (True, False)


def test_a_card_keeps_its_language(load, folder):
    load(as_json({"name": "ミオ", "first_mes": "こんばんは。どなたですか？"}))
    assert World.load(folder).language == "ja"


@pytest.mark.parametrize("kind", [b"zTXt", b"iTXt"])
def test_a_compressed_text_chunk_is_read(load, kind):
    head = b"chara\0\0" if kind == b"zTXt" else b"chara\0\1\0en\0\0"
    *chunks, end = png.Reader(bytes=as_png()).chunks()
    body = head + zlib.compress(base64.b64encode(as_json(V1)))
    png.write_chunks(made := io.BytesIO(), [*chunks, (kind, body), end])
    assert load(made.getvalue())[0] == 0
