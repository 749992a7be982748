"""The state's values: their types, the tables that they refer to, and how they change."""
