"""How soon is the first sentence heard, beside a plain streamed chatbot on the same paced model?

The model takes 400 ms to its first token and writes 60 tokens a second, of four characters each.
Forsooth is called over HTTP, with the judge on, which runs on the same model.
"""

import json
import re
import statistics
import sys
import time
import uuid
from pathlib import Path

import httpx
from common import scratch_database
from rapidfuzz.distance import Prefix

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from model_server import ModelServer, Reply, proposal, text_of
from serving import Service

FIRST_TOKEN, TOKENS_A_SECOND = 0.4, 60
WORDS = "Well, that is a fine thing to hear. Sit down by the fire and tell me all the rest of it."
NOTHING = {"action": "none", "args": {}}
TURNS = {
    "An action's reply": ("An ale, please", {"action": "buy", "args": {"item": "ale", "count": 1}}),
    "Plain talk": ("I walked a long way today, and I am glad of it", NOTHING),
}
CONVERSATION = [
    ("mira", "Good evening"),
    ("mira", "I came over the pass from Elmford"),
    ("bram", "What a night"),
    ("mira", "An ale, please"),
    ("bram", "Do you travel far?"),
    ("mira", "Who is the boy outside?"),
    ("wick", "You look tired"),
    ("mira", "Is it always this quiet?"),
]


def paced(text):
    pieces = [FIRST_TOKEN]
    for start in range(0, len(text), 4):
        pieces += [text[start : start + 4], 1 / TOKENS_A_SECOND]
    return Reply(pieces=pieces)


def answer(decision):
    """The tavern's voice is `full`, so the model is told to mark where the author's line goes."""
    words = WORDS if decision == NOTHING else f"{{outcome}} {WORDS}"
    return paced(
        json.dumps(decision | {"then": [], "emotion": "none", "say": words, "remember": []})
    )


def seconds_until(client, path, body, is_heard):
    began, heard, text = time.perf_counter(), None, ""
    with client.stream("POST", path, json=body, headers={"Accept": "text/event-stream"}) as events:
        for row in events.iter_lines():
            text += "".join(re.findall(r'"content": "([^"]*)"', row)) or row
            heard = heard or (is_heard(text) and time.perf_counter() - began)
    return heard


def share_repeated(service, model):
    """The part of each prompt that the last one for that character also began with."""
    model.default, model.judge = proposal(say=WORDS), lambda words: ""
    path = f"/v1/threads/{uuid.uuid4().hex}/say"
    last, shares = {}, []
    for to, text in CONVERSATION * 3:
        model.requests.clear()
        service.game.post(path, json={"text": text, "to": to})
        prompt = text_of(model.requests[0]["messages"])
        if to in last:
            shares.append(Prefix.similarity(prompt, last[to]) / len(prompt))
        last[to] = prompt
    return statistics.mean(shares)


def main():
    with scratch_database() as uri, ModelServer() as model, httpx.Client() as client:
        model.judge = lambda words: paced('{"ok": true, "unsupported": ""}')
        model.default, chat = paced(WORDS), {"messages": [{"role": "user", "content": "Hello"}]}
        url, has_sentence = f"{model.url}/chat/completions", lambda text: "." in text
        plain = statistics.median(seconds_until(client, url, chat, has_sentence) for _ in range(9))
        print(f"A plain chatbot: {plain:.2f} s")
        settings = {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "none", "POSTGRES_URI": uri}
        with Service("tavern", FORSOOTH_MODEL="paced", **settings) as service:
            for what, (line, decision) in TURNS.items():
                model.default = answer(decision)
                seconds = statistics.median(
                    seconds_until(
                        service.game,
                        f"/v1/threads/{uuid.uuid4().hex}/say",
                        {"text": line},
                        lambda text: "event: line" in text,
                    )
                    for _ in range(9)
                )
                print(f"{what}: {seconds:.2f} s, {seconds / plain:.1f} times the chatbot's")
            print(f"Share of a prompt that repeats: {share_repeated(service, model):.0%}")


if __name__ == "__main__":
    main()
