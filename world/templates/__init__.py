"""Turns the author's conditions and lines into values and text."""
