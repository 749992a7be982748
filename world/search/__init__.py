"""Searches over a world's states: for `check`, and for the way past a refusal."""
