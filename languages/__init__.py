"""All that depends on a language: a folder each, with a data file and perhaps some grammar."""
