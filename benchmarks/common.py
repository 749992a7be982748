"""What the benchmarks share."""

import hashlib
import json
import random
import uuid
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import psycopg
from psycopg.conninfo import make_conninfo

from forsooth import Engine, World
from forsooth.models.chat import ModelFaultError
from forsooth.settings import Settings
from forsooth.storage.local import LocalServer

SETS = Path(__file__).with_name("sets")


@cache
def engine(world):
    return Engine(world, model=False)


def fresh_thread(world, **options):
    return engine(world).thread(f"benchmark-{uuid.uuid4().hex}", **options)


def json_lines(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines() if line]


class Replay:
    """A model whose answers were given elsewhere, each to a recorded prompt: {"id", "answer"}."""

    timeout = 600

    def __init__(self, path):
        self.answers = {row["id"]: row["answer"] for row in json_lines(path)} if path else {}
        self.unanswered = {}

    def complete(self, messages, schema, deadline):
        id = hashlib.sha256(json.dumps(messages).encode()).hexdigest()[:8]
        if id not in self.answers:
            self.unanswered[id] = messages
            raise ModelFaultError("unreachable", "This prompt has no answer yet.")
        return json.dumps(self.answers[id])

    def write(self, path):
        rows = ({"id": id, "messages": messages} for id, messages in self.unanswered.items())
        path.write_text(
            "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8"
        )
        print(f"{len(self.unanswered)} prompts have no answer; they are in {path}.")


def report(what, count, total):
    print(f"{what}: {count:,} of {total:,} ({count / max(total, 1):.1%})")


@contextmanager
def scratch_database():
    settings, name = Settings.read(), f"benchmark_{uuid.uuid4().hex}"
    uri = settings.postgres_uri or LocalServer(settings.home).start()
    with psycopg.connect(uri, autocommit=True) as sql:
        sql.execute(f"CREATE DATABASE {name}")
        try:
            yield make_conninfo(uri, dbname=name)
        finally:
            sql.execute(f"DROP DATABASE {name} WITH (FORCE)")


def sentences(count, seed=0):
    """A valley player's talk, in both languages: choices, look-ups, memories and chatter."""
    rng, tables = random.Random(seed), World.load("valley").tables
    for number in range(count):
        language, form = _FORMS[number % len(_FORMS)]
        names = {name: rng.choice(list(rows)) for name, rows in tables[language].items()}
        yield form.format(
            n=rng.randint(2, 99), **{name: str(value) for name, value in names.items()}
        )


_FORMS = [
    ("ko", "{skills} 5렙인데 뭐 찍을지 고민이야"),
    ("en", "Hmm, let me think"),
    ("en", "the first one"),
    ("en", "When is {villagers}'s birthday?"),
    ("en", "I gave {villagers} {n} of my {crops} last {seasons}."),
    ("ko", "{fish} 어디서 잡아?"),
    ("ko", "나 오늘 {crops} {n}개 수확했어"),
    ("en", "Do you remember what I gave {villagers}?"),
    ("en", "I switched to {professions}"),
    ("ko", "응"),
    ("en", "What should I plant in {seasons}?"),
    ("ko", "고마워!"),
    ("ko", "{professions} 효과가 뭐야?"),
    ("en", "How much does {crops} sell for?"),
    ("ko", "내 직업이 뭐였지?"),
    ("en", "Lovely weather for day {n}, isn't it?"),
    ("en", "Don't change my {skills} profession"),
    ("ko", "{villagers} 선물 뭐가 좋아?"),
    ("en", "Where can I catch a {fish}?"),
    ("ko", "{seasons}에 뭐 심을까?"),
]
