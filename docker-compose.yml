# docker compose up postgres               PostgreSQL with pgvector; `.env.example` has its URI
# docker compose --profile service up      the HTTP service too, once FORSOOTH_API_KEY is set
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

  forsooth:
    profiles: [service]
    build: .
    command: ["${FORSOOTH_WORLD:-tavern}"]
    restart: unless-stopped
    stop_grace_period: 60s
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      POSTGRES_URI: postgresql://forsooth:${POSTGRES_PASSWORD:-forsooth}@postgres/forsooth
      FORSOOTH_API_KEY: ${FORSOOTH_API_KEY:-}
      FORSOOTH_CORS_ORIGINS: ${FORSOOTH_CORS_ORIGINS:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      FORSOOTH_MODEL: ${FORSOOTH_MODEL:-}
    ports:
      - "127.0.0.1:8000:8000"

volumes:
  postgres:
