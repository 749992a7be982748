"""A marker in each kind of secret, every kind of turn, and a search of all that leaves the game."""

import random

import pytest
from fastapi.testclient import TestClient
from model_server import proposal
from serving import KEY

from forsooth.service.app import make_app
from forsooth.settings import Settings

WORLD = """
format: 1
name: marked
languages: [en]
players_may_rewind: true
voice: {mode: %s}
characters: {ada: {name: Ada}, bo: {name: Bo}}
state:
  gold: {type: int, default: 90, min: 0}
  zzfield: {type: text, default: zzvalue, hidden: true}
  zzcount: {type: int, default: 0, hidden: true}
actions:
  buy:
    examples: [Buy a bun]
    needs: [{reason: zzneed, check: state.zzcount < 9, line: Not now.}]
    effects: [{add: {gold: -1, zzcount: 1}}]
  rent: {examples: [Rent a room], costly: true, effects: [{add: {gold: -5, zzcount: 1}}]}
  fetch: {examples: [Fetch water], performed_by: game}
  zzaction:
    asked_by: game
    hidden: true
    effects: [{set: {zzfield: zzchanged}, add: {gold: -1}}]
    lines: {completed: zzline}
  zzorder: {asked_by: game, hidden: true, performed_by: game, lines: {ordered: zzordered}}
  zzlater: {examples: [Open the zzdoor], revealed_when: state.gold > 900}
lookups:
  zzlookup: {examples: [Who did zzit], line: zzanswer, revealed_when: state.gold > 900}
triggers:
  zztrigger: {on: zzevent, line: Brr., improvise: Shiver., do: zzaction}
  zzwatcher: {when: state.gold < 89, who: bo, line: Spending?, do: zzorder}
"""
LINES = ["Buy a bun", "Rent a room", "yes", "no", "Fetch water", "Hello", "What can you do?", "why"]


@pytest.mark.parametrize(("seed", "mode"), [(0, "added"), (1, "full"), (2, "free")])
def test_no_marker_reaches_a_prompt_or_a_token(
    open_engine, write_world, model_server, new_id, seed, mode
):
    rng, id = random.Random(seed), new_id()
    model_server.default = lambda _: proposal(
        action=rng.choice(["none", "buy", "rent", "fetch"]), say="Well now."
    )
    engine = open_engine(write_world(WORLD % mode))
    settings = Settings.read().model_copy(update={"api_key": KEY})
    player, path, read = TestClient(make_app(engine, settings)), f"/v1/threads/{id}", []
    token = player.post(
        "/v1/tokens", json={"player": id}, headers={"Authorization": f"Bearer {KEY}"}
    )
    player.headers["Authorization"] = f"Bearer {token.json()['token']}"
    chat = engine.thread(id, player=id)
    chat.save("start")

    def post(route, **body):
        accept = rng.choice(["application/json", "text/event-stream"])
        read.append(player.post(f"{path}/{route}", json=body, headers={"Accept": accept}).text)

    moves = [
        *(lambda line=line: post("say", text=line, to=rng.choice(["ada", "bo"])) for line in LINES),
        lambda: post("act", action="rent"),
        lambda: chat.pending and post(rng.choice(["confirm", "decline"]), offer=chat.pending.id),
        lambda: chat.notify("zzevent"),
        lambda: chat.act("zzaction"),
        lambda: chat.act("zzorder"),
        lambda: chat.orders and chat.report(chat.orders[0].id, rng.random() < 0.5),
        lambda: post("reword"),
        lambda: post("undo"),
        lambda: post("load", name="start"),
    ]
    for move in rng.sample(moves * 3, len(moves) * 3):
        move()
        read.append(player.get(path).text)
    for route in ("history?limit=100", "actions", "memories", "playground", "slots"):
        read.append(player.get(f"{path}/{route}").text)
    read += [player.get(route).text for route in ("/v1/world", "/openapi.json")]
    assert "zzaction" in str(chat.history())
    assert len(model_server.judged) > 3
    for text in [*read, *map(str, model_server.requests + model_server.judged)]:
        assert "zz" not in text, text[max(text.index("zz") - 200, 0) :][:400]
