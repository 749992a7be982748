"""PostgreSQL: the pool, migrations, the turn's commit, the ledger and the private local server."""
