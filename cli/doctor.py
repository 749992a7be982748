"""`forsooth doctor`: tries each part for real, and says how to mend what fails."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from functools import partial

from forsooth.engine import choose_embedder, choose_judge, choose_model, open_database
from forsooth.models.chat import ModelFaultError
from forsooth.recall.vectors import open_vectors
from forsooth.settings import Settings
from forsooth.storage.vectors import is_available
from forsooth.voice.trial import TALK_WORDS, prompt_tokens, try_judge
from forsooth.world.errors import DatabaseError, ForsoothError, ModelError
from forsooth.world.world import World

_ADVICE = {
    "unreachable": "Start its server, or correct OPENAI_BASE_URL.",
    "timeout": "Raise FORSOOTH_MODEL_TIMEOUT, or use a faster model.",
    "quota": "Add credit to the account.",
    "rate_limited": "Check the account's quota, or try again later.",
    "server_error": "The model's server failed. Read its log, or try again later.",
}


def run(options: Namespace) -> int:
    settings, healthy = Settings.read(), True
    checks: dict[str, Callable[[Settings], str]] = {"database": _database, "model": _model}
    if settings.has_model:
        checks["context"] = partial(_context, options.world)
        checks["judge"] = partial(_judge, options.world)
    for name, check in (checks | {"search": _search}).items():
        try:
            print(f"ok    {name}: {check(settings)}")
        except ForsoothError as error:
            print(f"FAIL  {name}: {error}")
            healthy = False
    return 0 if healthy else 1


def _explained(error: ModelFaultError, usual_advice: str) -> ModelError:
    fault = error.fault
    return ModelError(f"{fault.kind}: {fault.detail} {_ADVICE.get(fault.kind, usual_advice)}")


def _database(settings: Settings) -> str:
    with closing(open_database(settings)) as database:
        version = database.check(writable=True)
    where = "at POSTGRES_URI" if settings.postgres_uri else f"private, in {settings.home}"
    return f"PostgreSQL {version}, {where}; its tables are current and writable."


def _model(settings: Settings) -> str:
    model = choose_model(None, settings)
    if model is None:
        return "none, so the built-in matcher answers. OPENAI_API_KEY or OPENAI_BASE_URL adds one."
    shape = {"ok": {"type": "boolean"}}
    schema = {"type": "object", "properties": shape, "required": ["ok"]}
    question = [{"role": "user", "content": 'Answer with the JSON object {"ok": true}.'}]
    began = time.monotonic()
    try:
        model.complete(question, schema | {"additionalProperties": False}, began + model.timeout)
    except ModelFaultError as error:
        raise _explained(error, "Check OPENAI_BASE_URL and FORSOOTH_MODEL.") from None
    return f"{settings.model} answered in {time.monotonic() - began:.1f} s."


def _context(name: str, settings: Settings) -> str:
    model = choose_model(None, settings)
    assert model
    mend = (
        "Give the model a larger context window (for Ollama, set OLLAMA_CONTEXT_LENGTH=16384), "
        "or lower FORSOOTH_PROMPT_CHARS."
    )
    try:
        shorter, longer = prompt_tokens(World.load(name), model)
    except ModelFaultError as error:
        raise _explained(error, mend) from None
    if not longer:
        return "the server took the world's prompt. It counts no tokens, so a cut would not show."
    if longer - shorter < TALK_WORDS / 2:
        raise ModelError(f"the server cuts the world's prompt at about {longer:,} tokens. {mend}")
    return f"the window holds the world's prompt with some talk, which is {longer:,} tokens."


def _judge(name: str, settings: Settings) -> str:
    judge = choose_judge(None, choose_model(None, settings), settings)
    if judge is None:
        return "off, so only code checks a model's words. It does not stop gifts or promises."
    try:
        wrong, total = try_judge(World.load(name), judge)
    except ModelFaultError as error:
        raise _explained(error, "Check FORSOOTH_JUDGE.") from None
    if wrong:
        raise ModelError(
            f"it misjudged {len(wrong)} of {total} lines, such as {wrong[0]!r}. "
            "Name a stronger model in FORSOOTH_JUDGE, or give the world `voice: {mode: authored}`."
        )
    return f"it told all {total} false and honest lines apart."


def _search(settings: Settings) -> str:
    embedder = choose_embedder(settings)
    with closing(open_database(settings)) as database:
        if embedder is None:
            with database.connection() as connection:
                has = "has" if is_available(connection) else "has no"
            return f"by words. FORSOOTH_EMBEDDINGS adds vectors; this server {has} pgvector."
        if not (vectors := open_vectors(database, embedder, settings.model_timeout)):
            raise DatabaseError(
                "this server has no pgvector that we may use, so search is by words alone. Install "
                "pgvector and run CREATE EXTENSION vector, or use the server in docker-compose.yml."
            )
        (vector,) = vectors.embed(["a test"])
    return f"by words, and by {len(vector)}-dimensional vectors from {settings.embeddings}."
