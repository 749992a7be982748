"""The LangGraph graph, which runs with any checkpointer and without the engine."""

from forsooth.graph.build import build_graph

__all__ = ["build_graph"]
