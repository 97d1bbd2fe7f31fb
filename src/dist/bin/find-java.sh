# shellcheck shell=sh
# Sets $java to the java of a JDK 17 or later, or says what to install and exits.

no_jdk() {
    cat >&2 <<END
umpire: $1
Umpire needs a JDK, version 17 or later. Install one, or set JAVA_HOME to one that you have:
  Debian, Ubuntu:  sudo apt-get install default-jdk-headless
  Fedora:          sudo dnf install java-latest-openjdk-devel
  macOS:           brew install --cask temurin
END
    exit 2
}

if [ -n "${JAVA_HOME-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || no_jdk "JAVA_HOME is $JAVA_HOME, which has no bin/java."
else
    java=$(command -v java) || no_jdk "Java was not found."
fi

# The JDK's release file saves starting a JVM just to ask for its version.
jdk=$(readlink -f "$java" 2>/dev/null) || jdk=$java
jdk=${jdk%/bin/java}
if [ -f "$jdk/release" ]; then
    version=$(sed -n 's/^JAVA_VERSION="\(.*\)"/\1/p' "$jdk/release")
else
    version=$("$java" -version 2>&1 | sed -n 's/.* version "\([^"]*\)".*/\1/p')
fi
major=${version%%[!0-9]*}
[ -n "$major" ] || no_jdk "$java does not run."
[ "$major" -ge 17 ] || no_jdk "$java is Java $version, which is too old."
[ ! -f "$jdk/release" ] || [ -x "$jdk/bin/javac" ] || no_jdk "$jdk has no compiler: it is a JRE, not a JDK."
