"""A turn's events → `Line`s, and the check on a model's words."""
