"""What a player's token may do. The routes come from the service, so a new one fails here first."""

import jwt
import pytest
from serving import KEY, Service
from shop import SHOP

from forsooth.service import access

OPEN, OWN, REWIND, GAME = "anyone", "its own player", "if the world allows it", "the game alone"
THREAD, PLAYER = "/v1/threads/{id}", "/v1/players/{player}"
ROUTES = {
    ("get", "/healthz"): (OPEN, None),
    ("get", "/metrics"): (GAME, None),
    ("get", "/v1/world"): (OWN, None),
    ("get", "/v1/knowledge/search"): (OWN, None),
    ("post", "/v1/tokens"): (GAME, {"player": "x"}),
    ("get", "/v1/models"): (OWN, None),
    ("post", "/v1/chat/completions"): (OWN, {"model": "none", "messages": []}),
    ("get", "/v1/models/{id}"): (OWN, None),
    ("get", f"{PLAYER}/models"): (OWN, None),
    ("get", f"{PLAYER}/models/{{id}}"): (OWN, None),
    ("post", f"{PLAYER}/chat/completions"): (OWN, {"model": "none", "messages": []}),
    ("get", "/v1/threads"): (OWN, None),
    ("put", THREAD): (OWN, {}),
    ("get", THREAD): (OWN, None),
    ("post", f"{THREAD}/say"): (OWN, {"text": "Hello"}),
    ("post", f"{THREAD}/reword"): (OWN, None),
    ("post", f"{THREAD}/act"): (OWN, {"action": "none"}),
    ("post", f"{THREAD}/confirm"): (OWN, {"offer": "x"}),
    ("post", f"{THREAD}/decline"): (OWN, {"offer": "x"}),
    ("post", f"{THREAD}/report"): (GAME, {"order": "x", "success": True}),
    ("post", f"{THREAD}/notify"): (GAME, {"event": "x"}),
    ("post", f"{THREAD}/undo"): (REWIND, None),
    ("post", f"{THREAD}/reset"): (REWIND, None),
    ("post", f"{THREAD}/save"): (REWIND, {"name": "x"}),
    ("post", f"{THREAD}/load"): (REWIND, {"name": "x"}),
    ("post", f"{THREAD}/fork"): (REWIND, {"id": "fork"}),
    ("post", f"{THREAD}/restore"): (GAME, {"export": {}}),
    ("get", f"{THREAD}/export"): (GAME, None),
    ("get", f"{THREAD}/saves"): (OWN, None),
    ("get", f"{THREAD}/slots"): (OWN, None),
    ("delete", f"{THREAD}/saves/{{name}}"): (REWIND, None),
    ("get", f"{THREAD}/history"): (OWN, None),
    ("get", f"{THREAD}/actions"): (OWN, None),
    ("get", f"{THREAD}/memories"): (OWN, None),
    ("delete", THREAD): (REWIND, None),
    ("get", f"{PLAYER}/memories"): (OWN, None),
    ("post", f"{PLAYER}/memories"): (OWN, {"text": "x"}),
    ("get", f"{PLAYER}/memories/search"): (OWN, None),
    ("delete", f"{PLAYER}/memories"): (OWN, None),
    ("delete", f"{PLAYER}/memories/{{id}}"): (OWN, None),
    ("get", f"{PLAYER}/export"): (GAME, None),
    ("delete", PLAYER): (GAME, None),
}


@pytest.fixture(scope="module")
def rewindable(server):
    with Service("valley", FORSOOTH_API_KEY=KEY) as service:
        yield service


def test_every_route_is_listed_here(service):
    paths = service.client().get("/openapi.json").json()["paths"]
    assert {(method, path) for path, methods in paths.items() for method in methods} == set(ROUTES)


@pytest.mark.parametrize(("method", "route"), ROUTES)
def test_who_may_use_a_route(service, rewindable, new_id, method, route):
    who, body = ROUTES[method, route]
    for running in (service, rewindable):
        id, owner = new_id(), new_id()
        running.game.put(f"/v1/threads/{id}", json={"player": owner})
        path = route.format(id=id if route.startswith(THREAD) else 1, player=owner, name="x")
        nobody, stranger, own = (
            client.request(method, path, json=body, params={"q": "x"}).status_code
            for client in (running.client(), running.player(owner + "x"), running.player(owner))
        )
        allowed = who in (OPEN, OWN) or (who == REWIND and running is rewindable)
        assert nobody == (200 if who == OPEN else 401)
        assert own in ((200, 204, 404, 409) if allowed else (403,))
        assert stranger == (own if allowed and not route.startswith((THREAD, PLAYER)) else 403)


def test_a_token_cannot_set_state_or_speak_for_others(service, new_id):
    ada, path = service.player(name := new_id()), f"/v1/threads/{new_id()}"
    assert ada.put(path, json={"state": {"gold": 999}}).status_code == 403
    assert ada.post(f"{path}/say", json={"text": "Hi", "player": "bob"}).status_code == 403
    assert ada.get("/v1/threads?player=bob").status_code == 403
    service.game.put(f"{path}-of-no-one")
    assert ada.get(f"{path}-of-no-one").status_code == 403
    ada.put(path)
    assert [thread["player"] for thread in ada.get("/v1/threads").json()["items"]] == [name]


def test_a_bound_token_reaches_its_one_thread(rewindable, new_id):
    name, id, other, free = (new_id() for _ in range(4))
    rewindable.game.put(f"/v1/threads/{other}", json={"player": name})
    ada, hello = rewindable.player(name, thread=id), {"text": "Hello"}
    assert ada.post(f"/v1/threads/{id}/say", json=hello).status_code == 200
    for not_hers in (other, free):
        assert ada.post(f"/v1/threads/{not_hers}/say", json=hello).status_code == 403
        assert ada.put(f"/v1/threads/{not_hers}").status_code == 403
    assert ada.post(f"/v1/threads/{id}/fork", json={"id": free}).status_code == 403
    assert rewindable.game.get(f"/v1/threads/{free}").status_code == 404
    assert [thread["id"] for thread in ada.get("/v1/threads").json()["items"]] == [id]


def test_a_token_is_refused_the_games_own_actions(write_world, new_id):
    with Service(write_world(SHOP), FORSOOTH_API_KEY=KEY) as service:
        path = f"/v1/threads/{new_id()}/act"
        turns = [
            client.post(path, json={"action": "payday"})
            for client in (service.player("p"), service.game)
        ]
    assert [turn.json()["results"][0]["reason"] for turn in turns] == ["game_only", "completed"]


def test_an_expired_forged_or_foreign_token_is_refused(service, rewindable):
    claims = {"sub": "p", "aud": "tavern"}
    for token, code in [
        (access.issue(KEY, "tavern", "p", -5)[0], "token_expired"),
        (access.issue("another key", "tavern", "p", 60)[0], "unauthorized"),
        (jwt.encode(claims, None, "none"), "unauthorized"),
        (rewindable.token("p"), "unauthorized"),
    ]:
        assert service.client(token).get("/v1/world").json()["error"]["code"] == code


def test_nothing_that_a_token_reads_holds_a_secret_until_it_is_revealed(service, new_id):
    ada, path = service.player(new_id()), f"/v1/threads/{new_id()}"

    def everything():
        for text in ("Where is the key?", "Who is Duchess?", "Lure the goose", "What can you do?"):
            ada.post(f"{path}/say", json={"text": text, "to": "wick"})
        places = [path, f"{path}/actions", f"{path}/history", "/v1/world", "/openapi.json"]
        return "".join(ada.get(place).text for place in [*places, "/v1/knowledge/search?q=Duchess"])

    secrets = ["key_place", "old boot", "from an egg", "lure_goose"]
    before = everything()
    assert [secret for secret in secrets if secret in before] == []
    for action, args in [("take_quest", {}), ("buy", {"item": "ale"}), ("treat_wick", {})]:
        ada.post(f"{path}/act", json={"action": action, "args": args})
    after = everything()
    assert [secret for secret in secrets if secret in after] == secrets


def test_a_token_cannot_use_up_the_games_key_or_fork_over_another_thread(rewindable, new_id):
    ada, id, other = rewindable.player(new_id()), new_id(), new_id()
    call = {"json": {"action": "none"}, "headers": {"Idempotency-Key": "day-2"}}
    turns = [
        client.post(f"/v1/threads/{id}/act", **call).json()
        for client in (ada, rewindable.game, ada)
    ]
    assert [turn["number"] for turn in turns] == [1, 2, 1]
    rewindable.game.put(f"/v1/threads/{other}")
    assert ada.post(f"/v1/threads/{id}/fork", json={"id": other}).status_code == 409
    assert ada.delete(f"/v1/players/p/memories/{'9' * 5000}").status_code == 404
