"""A world's Python. A tool runs only in `execute`; a look-up is all that the agent can call."""
