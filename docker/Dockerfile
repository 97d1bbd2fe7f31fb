# Build from the repository's root: docker build -f docker/Dockerfile -t umpire .

# A JDK in both stages, since the server compiles the programs of its problem packages.
FROM eclipse-temurin:21-jdk-noble AS build
WORKDIR /source
COPY mvnw pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 sh ./mvnw --batch-mode --no-transfer-progress -Dquick package

# The layout of src/dist/assembly.xml, readable by all whatever umask the checkout was made with.
COPY src/dist/bin /opt/umpire/bin
COPY problems /opt/umpire/problems
COPY LICENSE /opt/umpire/
RUN cp -R target/quarkus-app /opt/umpire/lib \
    && chmod -R a+rX,go-w /opt/umpire \
    && chmod 0755 /opt/umpire/bin/umpire

FROM eclipse-temurin:21-jdk-noble
# The sandbox, and the languages of uploaded packages.
RUN apt-get update \
    && apt-get install -y --no-install-recommends bubblewrap time python3 g++ \
    && rm -rf /var/lib/apt/lists/*
# The private PostgreSQL's initdb needs the user to have a passwd entry.
RUN groupadd --gid 10001 umpire \
    && useradd --no-log-init --uid 10001 --gid 10001 --home-dir /var/lib/umpire --shell /usr/sbin/nologin umpire \
    && install -d -o 10001 -g 10001 -m 0700 /var/lib/umpire
COPY --from=build /opt/umpire /opt/umpire

ENV PATH=/opt/umpire/bin:$PATH \
    UMPIRE_DATA=/var/lib/umpire \
    UMPIRE_HOST=0.0.0.0
USER 10001:10001
WORKDIR /var/lib/umpire
VOLUME /var/lib/umpire
EXPOSE 8080

# Bash opens the connection itself, so the check does not depend on the base image keeping curl.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${UMPIRE_PORT:-8080} && printf 'GET /q/health/ready HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && read -r _ status _ <&3 && [ \"$status\" = 200 ]"]

ENTRYPOINT ["umpire"]
CMD ["serve"]
