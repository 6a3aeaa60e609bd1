name: playledger
services:
  playledger:
    build: { context: .., dockerfile: Containerfile }
    environment:
      PLAYLEDGER_DB: postgresql://playledger@database/playledger
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    ports: ["127.0.0.1:8000:8000"] # A proxy on this machine adds TLS.
    depends_on: { database: { condition: service_healthy } }
    restart: unless-stopped
  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: playledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: { test: pg_isready --host 127.0.0.1 --username playledger, interval: 2s, retries: 30 }
    restart: unless-stopped
volumes:
  database:
