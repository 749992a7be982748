"""Worlds change while they run, and after players have saves."""

import pytest
from serving import eventually
from shop import SHOP

from forsooth import World, WorldError
from forsooth.reloading import Reloader


@pytest.fixture
def under(open_engine, write_world, new_id):
    """One thread, opened under this version of its world."""
    id = new_id()
    return lambda text: open_engine(write_world(text)).thread(id)


def test_new_fields_and_renames_hold_across_saves_and_exports(under, new_id):
    old = under(SHOP)
    old.say("Buy 2 ropes")
    old.save("old")
    text = SHOP.replace("items", "bag").replace(
        "    key: [good]", "    key: [good]\n    was: items"
    )
    text = text.replace("{id: rope,", "{id: cord, was: rope,").replace(
        "state:", "state:\n  day: {type: int, default: 7}"
    )
    new = under(text)
    assert new.state == {
        "day": 7,
        "gold": 14,
        "bag": [{"good": "cord", "count": 2}],
        "horse": False,
    }
    new.say("Buy a lamp")
    new.say("Hello")
    new.undo()
    assert [record["good"] for record in new.fork(new_id()).state["bag"]] == ["cord", "lamp"]
    new.load("old")
    assert new.state["bag"] == [{"good": "cord", "count": 2}]


def test_an_open_offer_is_validated_again(under):
    offer = under(SHOP).act("buy_horse").pending
    dearer = under(SHOP.replace("gold: -15", "gold: -18"))
    turn = dearer.confirm(offer.id)
    assert (dearer.state["gold"], turn.pending.options[0].changes[-1].after) == (20, 2)
    assert (
        under(SHOP.replace("buy_horse", "buy_pony")).say("yes").results[0].reason
        == "unknown_action"
    )


def test_a_value_that_no_longer_fits_is_an_error_and_nothing_is_lost(under):
    under(SHOP).say("Buy a lamp")
    narrow = under(SHOP.replace("min: 0", "min: 15"))
    with pytest.raises(WorldError, match="gold: a thread's stored value must be at least 15"):
        narrow.say("Hello")
    assert under(SHOP).state["gold"] == 10
    narrow.reset()
    assert narrow.state["gold"] == 20


def test_a_reload_keeps_the_last_good_world(open_engine, write_world, new_id):
    engine = open_engine(write_world(SHOP))
    reloader = Reloader(engine)
    write_world(SHOP.replace("price: 3", "price: 4"))
    assert eventually(reloader.refresh) == "Reloaded shop."
    write_world(SHOP.replace("state.gold >=", "state.gilt >=="))
    assert "the last good one goes on" in eventually(reloader.refresh)
    assert "16 left" in engine.thread(new_id()).say("Buy a rope").reply


@pytest.mark.parametrize(
    "sheet",
    [
        "id,name.en,name.ko,price,aliases\nrope,rope,밧줄,1200,cord|line\n",
        "Prices;;\r\n;;\r\nID;Name.en;Name.ko;price;aliases;\r\n\r\n"
        'rope; rope ;밧줄;"1,200";cord|line;\r\n;;;;\r\n',
        "sep=\t\nid\tname.en\tname.ko\tprice\taliases\nrope\trope\t밧줄\t1200\tcord | line",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_table_loads_as_spreadsheets_save_it(write_world, sheet, encoding):
    start, end = SHOP.index("    - {id: rope"), SHOP.index("state:")
    folder = write_world(SHOP[:start] + "    file: goods.csv\n" + SHOP[end:])
    (folder / "goods.csv").write_bytes(sheet.encode(encoding))
    (row,) = World.load(folder).spec.tables["goods"].rows
    assert (row.name["ko"], row.price, row.aliases) == (["밧줄"], 1200, ["cord", "line"])
    (folder / "goods.csv").write_text("id,price\nrope,1,200")
    with pytest.raises(WorldError, match=r"goods\.csv:2: '200' is under no column"):
        World.load(folder)
    (folder / "goods.csv").write_text("id;price\nrope;3\nale;4\nlamp;5 gold")
    with pytest.raises(WorldError, match=r"goods\.csv:4: '5 gold' is not a plain number"):
        World.load(folder)


def edited(open_engine, write_world, *pairs):
    text = SHOP
    for old, new in pairs:
        text = text.replace(old, new)
    return open_engine(write_world(text))


def test_another_default_does_not_block_reopening(open_engine, write_world, new_id):
    id = edited(open_engine, write_world).thread(new_id(), state={"horse": True}).id
    later = edited(open_engine, write_world, ("default: 20", "default: 21"))
    assert later.thread(id, state={"horse": True}).state["gold"] == 20


def test_reset_mends_a_field_that_was_retyped(open_engine, write_world, new_id):
    id = edited(open_engine, write_world).thread(new_id()).id
    retyped = ("horse: {type: bool, default: false}", "horse: {type: text, default: nag}")
    chat = edited(open_engine, write_world, retyped, ("horse: true", "horse: mare")).thread(id)
    chat.reset()
    assert chat.state["horse"] == "nag"


@pytest.mark.parametrize("kind", ["costly: true", "performed_by: game"])
def test_what_is_open_follows_renames_and_so_do_memories(open_engine, write_world, new_id, kind):
    waits = ("  buy:\n", f"  buy:\n    {kind}\n")
    chat = edited(open_engine, write_world, waits).thread(new_id(), player=new_id())
    chat.say("My cat is Nabi.")
    turn = chat.act("buy", {"good": "rope"})
    renames = ("id: rope,", "id: cord, was: rope,"), ("keeper: {", "clerk: {was: keeper, ")
    chat = edited(open_engine, write_world, waits, *renames).thread(chat.id)
    done = chat.report(turn.order.id, True) if turn.order else chat.confirm(turn.pending.id)
    assert (done.character, chat.state["items"]) == ("clerk", [{"good": "cord", "count": 1}])
    assert "Nabi" in chat.say("What is my cat called?").reply


def test_rows_and_characters_that_are_merged_keep_all_their_items(open_engine, new_id):
    def version(goods, cast):
        bag = {"type": "counts", "of": "goods", "per": "character"}
        parts = {"tables": {"goods": goods}, "characters": cast, "state": {"bag": bag}}
        return open_engine({"format": 1, "name": name, "languages": ["en"]} | parts)

    name, bags = new_id(), {"ann": {"rope": 2, "cord": 3}, "bob": {"cord": 1}}
    cast = {"ann": {"name": "Ann"}, "bob": {"name": "Bob"}}
    version([{"id": "rope"}, {"id": "cord"}], cast).thread("t", state={"bag": bags})
    merged = version([{"id": "rope", "was": "cord"}], {"ann": {"name": "Ann", "was": "bob"}})
    assert merged.thread("t").state["bag"] == {"ann": {"rope": 6}}
