"""Packs a world, the service and its database into one folder that a game can start."""
