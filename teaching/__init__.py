"""Uses a model once, while a world is written, so that it plays well with none."""
