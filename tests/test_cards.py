"""`forsooth import`, and `lore`."""

import base64
import io
import json
import zipfile

import png
import pytest

from forsooth import World
from forsooth.cli import cards, main
from forsooth.testing import ScriptedModel

V1 = {
    "name": "Ysolde Vane",
    "description": "{{char}} keeps the lighthouse. \r\nShe distrusts {{User}}. {{ 7 * 7 }}",
    "personality": "tRue",
    "scenario": "<BOT> finds <USER> on the rocks.",
    "first_mes": "*lifts the lamp* Up, {{user}}. {{ 7 * 7 }} {% if x %} {# {{{random:a,b}}",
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
GREETING = "*lifts the lamp* Up, Player. {{ 7 * 7 }} {% if x %} {# {{{random:a,b}}"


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
        return model.prompts[0][0]["content"]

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
    for cause in ("system_prompt", "it is off", "regular expression", "@@", "{{random:a,b}}"):
        assert cause in said
    texts = ["never sleeps", "The Petrel", "rings twice", "Switched off", "@@"]
    for line, expected in {
        "Was the ship wrecked? I heard a bell": texts[:1],
        "Any WRECKS near?": texts[:2],
        "Is the bell for fog?": [texts[0], texts[2]],
    }.items():
        shown = prompt(line)
        assert [one for one in texts if one in shown] == expected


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
    "There is no world": as_json({"entries": []}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_and_nothing_is_made(load, folder, cause):
    status, said = load(BAD[cause])
    assert (status, cause in said, folder.exists()) == (1, True, False), said


def test_a_card_never_overwrites_a_world(load):
    assert [load(as_json(V1))[0] for _ in "ab"] == [0, 1]
