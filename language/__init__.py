"""Words in and out: the model client, the built-in matcher, and the voice with its check.

Nothing here knows any one world. Vocabulary comes from the world's file and from `words.yaml`.
"""
