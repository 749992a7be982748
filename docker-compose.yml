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
    command: ["${FORSOOTH_WORLD:-/world}"]
    restart: unless-stopped
    stop_grace_period: 60s
    depends_on:
      postgres: {condition: service_healthy}
    volumes:
      - {type: bind, source: "${FORSOOTH_WORLD_FOLDER:-./worlds/tavern}", target: /world, read_only: true}
      - home:/home/forsooth  # keeps the encoder
    extra_hosts: ["host.docker.internal:host-gateway"]
    environment:
      POSTGRES_URI: postgresql://forsooth@postgres/forsooth
      PGPASSWORD: ${POSTGRES_PASSWORD:-forsooth}  # outside the URI, it needs no escaping
      FORSOOTH_LOCALHOST: host.docker.internal
      # Each of these comes from the shell or from .env, if it is set there.
      FORSOOTH_API_KEY:
      FORSOOTH_CONNECTIONS:
      FORSOOTH_CORS_ORIGINS:
      FORSOOTH_EMBEDDINGS:
      FORSOOTH_EMBEDDINGS_KEY:
      FORSOOTH_EMBEDDINGS_URL:
      FORSOOTH_JUDGE:
      FORSOOTH_MODEL:
      FORSOOTH_MODEL_OPTIONS:
      FORSOOTH_MODEL_TIMEOUT:
      FORSOOTH_PROMPT_CHARS:
      FORSOOTH_TURNS_PER_MINUTE:
      FORSOOTH_DAILY_TOKENS:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
    ports:
      - "127.0.0.1:8000:8000"

volumes:
  postgres:
  home:
