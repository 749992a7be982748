"""World files, rules, effects and receipts. Pure: no database, model or LangGraph."""
