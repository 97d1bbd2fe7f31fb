# Umpire with a PostgreSQL beside it. Passwords come from docker/.env: see docs/operating/installing.md.
name: umpire

services:
  umpire:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        # From docker/.env. Without it, the Dockerfile's default holds.
        - LANGUAGES
    environment:
      UMPIRE_DB_URL: postgresql://umpire:${POSTGRES_PASSWORD:?set it in docker/.env}@postgres:5432/umpire
      UMPIRE_ADMIN_PASSWORD: ${UMPIRE_ADMIN_PASSWORD:-}
      UMPIRE_REGISTRATION: ${UMPIRE_REGISTRATION:-open}
      # Each is passed on if docker/.env sets it.
      UMPIRE_PUBLIC_URL:
      UMPIRE_TRUSTED_PROXIES:
      UMPIRE_PASSWORDS:
      UMPIRE_OIDC_ISSUER:
      UMPIRE_OIDC_CLIENT_ID:
      UMPIRE_OIDC_CLIENT_SECRET:
      UMPIRE_OIDC_DOMAINS:
      UMPIRE_OIDC_INSTRUCTOR_CLAIM:
      UMPIRE_OIDC_LOGIN_CLAIM:
      UMPIRE_OIDC_SCOPES:
    ports:
      - "127.0.0.1:8080:8080"
    volumes:
      - data:/var/lib/umpire
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt:
      - no-new-privileges:true
      # Bubblewrap makes namespaces, mounts in them, and needs a /proc of its own.
      - seccomp=unconfined
      - apparmor=unconfined
      - systempaths=unconfined
    init: true
    restart: unless-stopped
    stop_grace_period: 60s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: umpire
      POSTGRES_DB: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    volumes:
      # From version 18 on, the image keeps its volume at /var/lib/postgresql instead.
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the temporary server of a first start listens on the Unix socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=umpire", "--dbname=umpire"]
      interval: 5s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped
    stop_grace_period: 60s

volumes:
  data:
  database:
