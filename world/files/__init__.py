"""Reads a world's files, and names the line of each fault in them."""
