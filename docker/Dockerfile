# Build from the repository's root: docker build -f docker/Dockerfile -t umpire .
# To choose the languages, add: --build-arg LANGUAGES="python3 cpp rust"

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

# The descriptions name each language's packages, and an unknown code fails here. Java needs none: the JDK is copied below.
ARG LANGUAGES="python3 cpp c"
RUN /opt/umpire/bin/umpire doctor --packages $(echo "$LANGUAGES" | tr ', ' '\n\n' | grep -vx java) > /packages

# Debian, since the descriptions name its packages and paths.
FROM debian:bookworm
COPY --from=build /packages /tmp/packages
RUN apt-get update \
    && xargs apt-get install -y --no-install-recommends bubblewrap time < /tmp/packages \
    && rm -rf /var/lib/apt/lists/* /tmp/packages
# A whole JDK, since the server compiles Java programs.
COPY --from=build /opt/java/openjdk /opt/java/openjdk
# The private PostgreSQL's initdb needs the user to have a passwd entry.
RUN groupadd --gid 10001 umpire \
    && useradd --no-log-init --uid 10001 --gid 10001 --home-dir /var/lib/umpire --shell /usr/sbin/nologin umpire \
    && install -d -o 10001 -g 10001 -m 0700 /var/lib/umpire
COPY --from=build /opt/umpire /opt/umpire

ENV JAVA_HOME=/opt/java/openjdk \
    PATH=/opt/umpire/bin:/opt/java/openjdk/bin:$PATH \
    LANG=C.UTF-8 \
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
