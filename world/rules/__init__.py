"""Decides what may happen and works out its changes: actions, effects, triggers, dice and news."""
