name: Kotlin
like: java
endings: [.kt]
install: [kotlin]
version: kotlinc -version
editor: text/x-kotlin
environment:
  # A script for the two commands below. The compiler's own script has a class loader that cannot use a class archive.
  KOTLINC: |
    script=$(command -v kotlinc) || { echo 'kotlinc: not found' >&2; exit 1; }
    home=$(dirname "$(dirname "$(readlink -f "$script")")") archive= jars=
    case $1 in -XX:*) archive=$1; shift ;; esac
    for jar in kotlin-compiler annotations-13.0 kotlin-stdlib kotlin-reflect kotlin-script-runtime trove4j; do
      [ ! -f "$home/lib/$jar.jar" ] || jars="$jars:$home/lib/$jar.jar"
    done
    java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Xms256m -Xmx768m -Xss16m \
      -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -Xlog:disable -Dfile.encoding=UTF-8 \
      ${archive:+"$archive"} -cp "${jars#:}" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler \
      -kotlin-home "$home" -nowarn -jvm-target 1.8 -d . "$@" || exit
main:
  names: [Main.kt, main.kt]
  pattern: \bfun\s+main\s*\(
cache:
  files:
    sample.kt: |
      import java.util.*

      data class Edge(val to: Int, val cost: Long) : Comparable<Edge> {
          override fun compareTo(other: Edge) = cost.compareTo(other.cost)
      }

      fun main() {
          val (n, m) = readLine()!!.split(" ").map { it.toInt() }
          val edges = Array(n) { mutableListOf<Edge>() }
          val queue = PriorityQueue<Edge>()
          val best = LongArray(n)
          for (i in 0 until m) edges[i].add(Edge(i, 1L))
          while (queue.isNotEmpty()) when (val to = queue.poll().to) {
              0 -> best[to] += 1L
              else -> if (to > 1) println("$to ${best.joinToString(" ")}")
          }
      }
  fill: [sh, -c, 'eval "$KOTLINC"', sh, '-XX:ArchiveClassesAtExit=kotlinc.jsa', sample.kt]
compile:
  - sh
  - -c
  - |
    eval "$KOTLINC"
    mkdir -p .lib
    for jar in kotlin-stdlib kotlin-stdlib-jdk7 kotlin-stdlib-jdk8; do
      [ ! -f "$home/lib/$jar.jar" ] || cp "$home/lib/$jar.jar" .lib || exit
    done
  - sh
  - -XX:SharedArchiveFile={cache}/kotlinc.jsa
  - "{sources}"
run: >-
  {java_home}/bin/java -XX:+UseG1GC -XX:-UsePerfData -XX:ActiveProcessorCount=2 -Xss64m -Xmx{memory_mib}m
  -Xlog:disable -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true
  -cp {folder}:{folder}/.lib/* {class}
speed: {start_ms: 80, slowness: 2}
self_test:
  file: next.kt
  program: |
    fun main() = println(readLine()!!.trim().toInt() + 1)
