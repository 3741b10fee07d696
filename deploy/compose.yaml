# Untried: no test runs this file. Three replicas, Valkey and nginx. From the project's root:
#   SANGI_TOKENS=… docker compose --file deploy/compose.yaml up --build

name: sangi

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    SANGI_TOKENS: ${SANGI_TOKENS:?Set SANGI_TOKENS to one or more secrets, separated by commas}
    SANGI_REDIS_URL: redis://valkey:6379
    # Their own names too, by which Prometheus reaches each replica.
    SANGI_ALLOWED_HOSTS: sangi-1,sangi-2,sangi-3,${SANGI_ALLOWED_HOSTS:-}
    SANGI_ALLOWED_ORIGINS: ${SANGI_ALLOWED_ORIGINS:-}
    SANGI_RATE_LIMIT: ${SANGI_RATE_LIMIT:-}
    WEATHER_API_KEY: ${WEATHER_API_KEY:-}
    LLM_BASE_URL: ${LLM_BASE_URL:-}
    LLM_API_KEY: ${LLM_API_KEY:-}
    LLM_MODEL: ${LLM_MODEL:-}
  depends_on: [valkey]
  # sangi takes up to 25 s to finish the requests in flight.
  stop_grace_period: 30s
  restart: unless-stopped

services:
  sangi-1: *replica
  sangi-2: *replica
  sangi-3: *replica

  valkey:
    image: valkey/valkey:8
    command: ["valkey-server", "--appendonly", "yes", "--appendfsync", "always"]
    volumes: ["notebooks:/data"]
    restart: unless-stopped

  nginx:
    image: nginx:stable
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # This computer only, until there is TLS.
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [sangi-1, sangi-2, sangi-3]
    restart: unless-stopped

volumes:
  notebooks:
