"""Prometheus metrics. With several workers, each scrape sums them all."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
    multiprocess,
)

from forsooth.world.turns.results import Turn

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

REQUESTS = Histogram(
    "forsooth_request_seconds", "Time to answer", ["route", "status"], buckets=_BUCKETS
)
_LATENCY = Histogram("forsooth_turn_seconds", "Time to commit a turn", buckets=_BUCKETS)
_TURNS = Counter("forsooth_turns", "Turns committed", ["kind"])
_REFUSALS = Counter("forsooth_refusals", "Actions refused or failed", ["reason"])
_DROPPED = Counter("forsooth_dropped_words", "A model's drafts that were not spoken")
_MODEL_CALLS = Counter("forsooth_model_calls", "Calls to the model and the judge")
_TOKENS = Counter("forsooth_model_tokens", "Tokens that those calls took", ["direction"])
_MODEL_FAULTS = Counter("forsooth_model_faults", "Model calls that failed", ["kind"])
_TOOL_FAULTS = Counter("forsooth_tool_faults", "Tools and look-ups that failed", ["kind"])


def count(turn: Turn, seconds: float) -> None:
    _LATENCY.observe(seconds)
    _TURNS.labels(turn.kind).inc()
    _DROPPED.inc(len(turn.receipt.dropped))
    _MODEL_CALLS.inc(turn.receipt.usage.calls)
    _TOKENS.labels("input").inc(turn.receipt.usage.input_tokens)
    _TOKENS.labels("output").inc(turn.receipt.usage.output_tokens)
    for result in turn.results:
        if not result.success and result.reason not in ("offered", "ordered", "declined"):
            _REFUSALS.labels(result.reason).inc()
    for fault in turn.receipt.faults:
        (_MODEL_FAULTS if fault.source == "model" else _TOOL_FAULTS).labels(fault.kind).inc()


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
