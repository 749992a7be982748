"""One retriever in PostgreSQL, used for players' memories and for documents."""
