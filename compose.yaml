# Moot for a class or a school. docs/deployment.md has the three commands that start it.
name: moot

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-moot: &moot
  <<: *confined
  build: .
  user: "10001"
  init: true
  # Any other setting, such as MOOT_MODEL, goes in .env.
  env_file: [{path: .env, required: false}]
  environment:
    MOOT_DATABASE_URL: postgresql://moot@postgres/moot
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, such as from openssl rand -hex 24}
    MOOT_QDRANT_URL: http://qdrant:6333
    MOOT_QDRANT_API_KEY: ${QDRANT_API_KEY:?Put QDRANT_API_KEY in .env, such as from openssl rand -hex 24}
  # The address of a model that runs on this machine, outside the containers.
  extra_hosts: ["host.docker.internal:host-gateway"]
  volumes: [data:/data, models:/models]
  depends_on:
    postgres: {condition: service_healthy}
    qdrant: {condition: service_healthy}

services:
  app:
    <<: *moot
    command: [moot, serve, --host, 0.0.0.0, --no-browser, --no-work]
    # For a proxy on this machine, which adds TLS.
    ports: ["${PUBLISH:-127.0.0.1:8420}:8420"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8420/health', timeout=8)"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *moot
    command: [moot, worker, --metrics-port, "8421", --metrics-host, 0.0.0.0]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8421/metrics', timeout=8)"]
      interval: 10s
      start_period: 60s

  postgres:
    <<: *confined
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_USER: moot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, moot]
      interval: 5s
      start_period: 30s

  qdrant:
    <<: *confined
    image: qdrant/qdrant:v1.18.0-unprivileged
    user: "1000:1000"
    environment:
      QDRANT__SERVICE__API_KEY: ${QDRANT_API_KEY:?}
      QDRANT__TELEMETRY_DISABLED: "true"
    volumes: [qdrant:/qdrant/storage]
    healthcheck:
      # The image has no HTTP client.
      test: [CMD, bash, -c, ": >/dev/tcp/127.0.0.1/6333"]
      interval: 5s
      start_period: 30s

  searxng:
    <<: *confined
    profiles: [search]
    image: searxng/searxng:2026.11.2-cccbc9e15
    user: "977:977"
    environment:
      SEARXNG_SECRET: ${SEARXNG_SECRET:?Put SEARXNG_SECRET in .env, such as from openssl rand -hex 24}
    volumes: [./deploy/searxng.yml:/etc/searxng/settings.yml:ro]
    healthcheck:
      test: [CMD, wget, -q, --spider, http://127.0.0.1:8080/healthz]
      interval: 10s
      start_period: 30s

volumes:
  data:
  models:
  postgres:
  qdrant:
