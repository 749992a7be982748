"""Reading documents in, and answering from them."""

import unicodedata

import pytest
from shop import SHOP

from forsooth import InputError
from forsooth.recall import files
from forsooth.recall.files import from_html
from forsooth.testing import ScriptedModel

KEG = """\
# Keg

[Home](#home)

A keg turns fruit into wine.

## Recipe

Crafting a keg takes 30 wood and 1 copper bar.

## Products

| Product | Days |
|---|---|
""" + "".join(f"| Brew number {number} of the house | {number} |\n" for number in range(80))
LOOM = "# 베틀\n\n베틀은 양털을 옷감으로 만든다.\n\n## 재료\n\n나무 60개와 섬유 30개가 필요하다.\n"


@pytest.fixture
def library(open_engine, empty_database, tmp_path):
    (tmp_path / "keg.md").write_text(KEG, "utf-8")
    (tmp_path / "loom.md").write_text(LOOM, "utf-8")

    def library(model=None):
        engine = open_engine("valley", postgres_uri=empty_database, model=model)
        engine.knowledge.ingest(tmp_path, progress=False)
        return engine

    return library


def test_passages_follow_headings_and_keep_a_tables_header(library, tmp_path):
    search = library().knowledge.search
    assert search("keg copper bar")[0].source == f"{tmp_path / 'keg.md'}#Recipe"
    assert search("베틀 재료가 뭐야")[0].source.endswith("loom.md#재료")
    last = search("brew 79")[0].text
    assert "Product | Days" in last
    assert "number 0 " not in last
    assert search("home") == []


def test_the_guide_quotes_them_and_exact_tables_come_first(library, tmp_path):
    (tmp_path / "abigail.txt").write_text("When is Abigail's birthday? It is Spring 1.")
    chat = library().thread("t")
    turn = chat.say("What does crafting a keg take?")
    assert "30 wood" in turn.reply
    assert turn.sources[0].source.endswith("keg.md#Recipe")
    assert "나무 60개" in chat.say("베틀 재료가 뭐야?").reply
    turn = chat.say("When is Abigail's birthday?")
    assert ("Fall 13" in turn.reply, turn.sources) == (True, [])
    turn = chat.say("Who won the football match?")
    assert (turn.reply.startswith("I don't know"), turn.sources) == (True, [])


@pytest.mark.parametrize(
    ("words", "released"),
    [
        ("Crafting a keg takes 30 wood and a copper bar.", True),
        ("Crafting a keg takes 45 wood.", False),
    ],
)
def test_a_models_numbers_must_be_in_the_passages(library, words, released):
    chat = library(ScriptedModel([{"say": words}])).thread("t")
    assert (words in chat.say("What does crafting a keg take?").reply) is released


def test_a_second_run_touches_only_what_changed(library, tmp_path):
    knowledge = library().knowledge
    (tmp_path / "loom.md").unlink()
    (tmp_path / "new.txt").write_text("Lightning rods make batteries.")
    done = knowledge.ingest(tmp_path, progress=False)
    assert (done.added, done.changed, done.unchanged, done.removed) == (1, 0, 1, 1)
    assert knowledge.search("베틀") == []
    (tmp_path / "new.txt").write_text("Solar panels make batteries.")
    assert knowledge.ingest(tmp_path / "new.txt", progress=False).changed == 1
    assert [passage.text for passage in knowledge.search("battery")] == [
        "Solar panels make batteries."
    ]


def test_an_interrupted_run_goes_on(library, tmp_path, monkeypatch):
    knowledge = library().knowledge
    for name in ("a.md", "b.html"):
        (tmp_path / name).write_text("Worms dig.")

    def interrupt(html):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(files, "from_html", interrupt)
        with pytest.raises(KeyboardInterrupt):
            knowledge.ingest(tmp_path, progress=False)
    done = knowledge.ingest(tmp_path, progress=False)
    assert (done.added, done.unchanged, done.removed) == (1, 3, 0)


def test_files_as_editors_save_them_are_the_same_document(library, tmp_path):
    knowledge = library().knowledge
    for data in (
        LOOM.encode("utf-8-sig"),
        LOOM.encode("cp949"),
        LOOM.encode("utf-16"),
        LOOM.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", LOOM).encode(),
    ):
        (tmp_path / "loom.md").write_bytes(data)
        assert knowledge.ingest(tmp_path, progress=False).unchanged == 2


def test_a_binary_or_oversized_file_is_skipped_by_name(library, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\x89PNG\0\0\1")
    (tmp_path / "b.md").write_text("word " * 1_100_000)
    done = library().knowledge.ingest(tmp_path, progress=False)
    assert (sorted(name[-4:] for name in done.skipped), done.unchanged) == ([".txt", "b.md"], 2)


def test_html_loses_its_navigation(library, tmp_path):
    (tmp_path / "silo.html").write_text(
        "<title>Silo</title><nav>Random page</nav><script>tracker()</script><main><h2>Use</h2>"
        "<p>It stores 240 hay.</p><table><tr><th>Cost<td>x</table></main><footer>Privacy</footer>"
    )
    search = library().knowledge.search
    assert search("silo hay")[0].text.startswith("Silo > Use\nIt stores 240 hay.")
    assert search("random tracker privacy") == []


def test_a_worlds_knowledge_folder_is_read_by_itself_and_stays_its_own(
    open_engine, write_world, valley, tmp_path
):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/hours.md").write_text("The shop opens at dawn.")
    engine = open_engine(write_world(SHOP))
    assert engine.knowledge.search("when does the shop open")[0].source == "knowledge/hours.md"
    assert valley.knowledge.search("when does the shop open") == []


def test_a_missing_source_is_an_error(valley):
    with pytest.raises(InputError, match="no file or folder 'nowhere'"):
        valley.knowledge.ingest("nowhere")


def test_the_reply_is_the_row_that_answers_with_its_columns_and_source(library):
    reply = library().thread("t").say("How many days does brew number 41 take in a keg?").reply
    assert "Product: Brew number 41 of the house; Days: 41" in reply
    assert reply.endswith("(Keg > Products)")
    assert len(reply) < 200


def test_stubs_and_release_notes_do_not_answer(library, tmp_path):
    (tmp_path / "torch.md").write_text(
        "# Torch\n\nIngredients: 1 wood, 2 sap.\n\n## Recipes\n\nTorch is not used in any recipes."
        "\n\n## History\n\n- 1.4: Torch recipe changed.\n"
    )
    assert "2 sap" in library().thread("t").say("What is the torch recipe?").reply


def test_html_keeps_infoboxes_tabs_spans_and_lists(library, tmp_path):
    (tmp_path / "blade.html").write_text(
        """<h1>Blade</h1><aside class="portable-infobox"><div class="pi-data"><h3>Price</h3>
        <div>740 crowns</div></div></aside>
        <div role="tabpanel" title="Forged" hidden>It glows.</div>
        <table><tr><th>Season</th><th>Fish</th><th>Bait</th></tr>
        <tr><td rowspan="2">Winter</td><td colspan="2">Eel</td></tr>
        <tr><td>Perch</td><td><ul><li>worm</li><li>fly</li></ul></td></tr></table>
        <h2>References</h2><p>The blade is named after a ballad.</p>"""
    )
    text = "\n".join(passage.text for passage in library().knowledge.search("blade"))
    for part in ("Price: 740 crowns", "It glows.", "Winter | Perch | worm, fly", "a ballad"):
        assert part in text


def test_two_copies_of_a_world_each_keep_their_own_documents(open_engine, tmp_path, new_id):
    head = f"format: 1\nname: w{new_id()}\nlanguages: [en]\ncharacters: {{ann: {{name: Ann}}}}\n"
    hidden = "documents: {'*/vault.md': {hidden: true}, '*/cellar.md': {hidden: true}}"
    for name, more, password in (("live", "", "turnip"), ("draft", hidden, "marzipan")):
        (tmp_path / name / "knowledge").mkdir(parents=True)
        (tmp_path / name / "world.yaml").write_text(head + more)
        (tmp_path / name / "knowledge/vault.md").write_text(f"The vault password is {password}.")
    (tmp_path / "cellar.md").write_text("The cellar password is nougat.")
    live, draft = open_engine(tmp_path / "live"), open_engine(tmp_path / "draft")
    draft.knowledge.ingest(tmp_path / "cellar.md", progress=False)

    def passwords(engine):
        return {passage.text.split()[-1] for passage in engine.knowledge.search("password")}

    assert (passwords(live), passwords(draft)) == ({"turnip."}, {"marzipan.", "nougat."})
    (tmp_path / "live/knowledge/vault.md").write_text("The vault password is leek.")
    done = live.knowledge.ingest(tmp_path / "live/knowledge", progress=False)
    assert (done.changed, done.removed, passwords(live)) == (1, 0, {"leek."})


def test_a_page_with_tabs_is_read_whole():
    tabs = '<article class="tabber__panel">Open at nine.</article><article>Shut at six.</article>'
    (section,) = from_html(f"<p>The smith loves turnips.</p><div class=tabber>{tabs}</div>")
    assert all(word in section.text for word in ("turnips", "nine", "six"))
