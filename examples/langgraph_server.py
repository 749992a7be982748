"""The graphs that `langgraph dev` serves, as langgraph.json says. It adds the checkpointer."""

from forsooth.graph import build_graph

tavern = build_graph("tavern")
valley = build_graph("valley")
