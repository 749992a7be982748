# PostgreSQL with pgvector, for those who would rather not use the private local server.
# `.env.example` has the matching POSTGRES_URI.
services:
  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: forsooth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-forsooth}
      POSTGRES_DB: forsooth
    ports:
      - "127.0.0.1:${POSTGRES_PORT:-5432}:5432"
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "forsooth"]
      interval: 5s
      timeout: 3s
      retries: 12

volumes:
  postgres:
