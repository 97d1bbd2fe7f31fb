package dev.umpire.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.run.build.Toolchain;
import dev.umpire.run.language.Java;
import dev.umpire.run.sandbox.ResidentRunner;
import dev.umpire.testing.Sandboxes;
import dev.umpire.testing.Shell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program runs in a process of its own too, and that is the source of what is expected. */
class ResidentTest {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(5), Duration.ofSeconds(60), 256 << 20, 100_000);

    /** The bodies of main methods, by the name of their class. */
    private static final Map<String, String> RESIDENT = Map.of(
            "Statics",
            "System.out.println(++runs + args[0] + new Scanner(System.in).nextInt()); System.out.close();",
            "Exit",
            "System.err.print(\"why\"); try { System.exit(42); } catch (Throwable t) { System.out.println(1); } finally { System.exit(1); }",
            "Unflushed",
            "System.out.print(\"\\u00e9\"); new PrintWriter(System.out).print(\"lost\"); System.in.close();",
            "Redirect",
            "System.out.print(1); System.setOut(new PrintStream(new BufferedOutputStream(System.out))); System.out.print(2);",
            "ValueKeys",
            "record Pair(int a, String b) {} System.out.println(new HashSet<>(List.of(new Pair(9, args[0]), new Pair(1, \"\"), 5L)));",
            "ArraysBesideATable",
            "int[][] rows = {{3, 1}, {0, 0}}; Arrays.sort(rows[0]); System.arraycopy(rows[0], 0, rows[1], 0, 2); System.out.println(new HashSet<>(List.of(rows[1][0], 2)));",
            "Threads",
            "new Thread(null, () -> System.out.println(depth(200_000)), \"deep\", 1 << 26).start();");

    private static final Map<String, String> IN_A_PROCESS = Map.ofEntries(
            Map.entry("Crash", "System.out.println(1); throw new IllegalStateException(\"broken\");"),
            Map.entry("Trace", "new Exception().printStackTrace();"),
            Map.entry("LastByte", "System.out.println(1); System.out.write('2');"),
            Map.entry(
                    "Descriptor",
                    "new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());"),
            Map.entry("ExitByHandle", "java.util.function.IntConsumer exit = System::exit; exit.accept(3);"),
            Map.entry("Defaults", "System.out.printf(\"%.1f\", 0.5); Locale.setDefault(Locale.GERMANY);"),
            Map.entry("EnumKeys", "enum Suit { A } System.out.println(new HashSet<>(List.of(Suit.A)));"),
            Map.entry("OwnKeys", "class Node {} System.out.println(new HashSet<>(List.of(new Node())).size());"),
            Map.entry(
                    "ArrayKeys",
                    "for (int[] edge : new HashSet<>(List.of(new int[] {1, 2}))) { System.out.println(edge[1]); }"),
            Map.entry("Hog", "System.out.println(new long[1 << 27].length);"),
            Map.entry("HashOfAnEnum", "enum Suit { A } Objects.hash(Suit.A);"),
            Map.entry(
                    "UncastArrayKeys",
                    "var ranks = new HashMap<int[], Long>(); ranks.put(new int[1], 7L); System.out.println(ranks.values());"),
            Map.entry("HashOfArrays", "Arrays.hashCode(new int[1][1]);"));

    private static final Map<String, String> ENDLESS = Map.of(
            "Loop", "while (args.length > 0) { runs++; }",
            "Flood", "while (args.length > 0) { System.out.println(\"y\".repeat(1000)); }");

    @TempDir
    static Path folder;

    private static Toolchain toolchain;

    /** One for all, so that each program meets what the others have left. */
    private static ResidentRunner runner;

    @BeforeAll
    static void compile() throws IOException {
        toolchain = Sandboxes.require();
        runner = new ResidentRunner(toolchain);
        // Each class file goes beside its source.
        List<String> arguments = new ArrayList<>(List.of("-proc:none"));
        for (Map<String, String> bodies : List.of(RESIDENT, IN_A_PROCESS, ENDLESS)) {
            for (Map.Entry<String, String> body : bodies.entrySet()) {
                Path source =
                        Files.createDirectory(folder.resolve(body.getKey())).resolve(body.getKey() + ".java");
                arguments.add(Files.writeString(source, """
                        import java.io.*;
                        import java.util.*;
                        class %s {
                            static int runs;
                            static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                            public static void main(String[] args) throws Exception { %s }
                        }""".formatted(body.getKey(), body.getValue()))
                        .toString());
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Files.writeString(folder.resolve("input"), "7\n");
    }

    @AfterAll
    static void dismiss() {
        if (runner != null) {
            runner.dismiss();
        }
    }

    private static Run run(String name, Limits limits) throws Exception {
        Path own = folder.resolve(name);
        new Java().prepare(own, List.of());
        List<String> command = new Java().start(own, List.of(name + ".java"), null, limits.memoryBytes());
        return run(new Program(name, own, command), limits);
    }

    private static Run run(Program program, Limits limits) {
        return new Run(program.withArguments(List.of("a b")), folder.resolve("input"), folder.resolve("out"), limits);
    }

    private static String outcome(Run run, Ending ending) throws IOException {
        String printed = Files.readString(run.output(), StandardCharsets.ISO_8859_1);
        Files.delete(run.output());
        return ending.description() + "\n" + printed;
    }

    static Set<String> resident() {
        return new TreeSet<>(RESIDENT.keySet());
    }

    static Set<String> inAProcess() {
        return new TreeSet<>(IN_A_PROCESS.keySet());
    }

    @ParameterizedTest
    @MethodSource("resident")
    void everyRunInAResidentDoesWhatAProcessDoes(String name) throws Exception {
        Run run = run(name, LIMITS);
        String expected = outcome(run, toolchain.runner().run(run));
        for (int i = 0; i < 3; i++) {
            assertThat(outcome(run, runner.inResident(run).orElseThrow())).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("inAProcess")
    void whatAResidentCannotDoFaithfullyIsLeftToAProcess(String name) throws Exception {
        Run run = run(name, LIMITS);
        assertThat(runner.inResident(run)).isEmpty();
        assertThat(outcome(run, runner.run(run)))
                .isEqualTo(outcome(run, toolchain.runner().run(run)));
    }

    @Test
    void limitsHoldAndTheNextProgramIsNotHarmed() throws Exception {
        Limits brief = new Limits(Duration.ofMillis(200), LIMITS.wallTime(), LIMITS.memoryBytes(), 1000);
        assertThat(runner.run(run("Loop", brief)).cause()).isEqualTo(Ending.Cause.CPU_TIME);
        assertThat(runner.run(run("Flood", brief)).cause()).isEqualTo(Ending.Cause.OUTPUT);
        Run next = run("Statics", LIMITS);
        assertThat(outcome(next, runner.inResident(next).orElseThrow())).isEqualTo("exited with code 0\n1a b7\n");
    }

    @Test
    void aScriptIsPassedOverOnlyIfItDoesNothingButStartJava() throws Exception {
        Path script = folder.resolve("Exit/run");
        String plain = Files.readString(Path.of("problems/josephus/input_validators/validate/run"))
                .replace("Validate", "Exit");
        Run run = run(new Program("script", script.getParent(), List.of(script.toString())), LIMITS);
        Files.writeString(script, plain);
        assertThat(runner.inResident(run).orElseThrow().description()).isEqualTo("exited with code 42: why");
        for (String other : List.of(plain.replace("java ", "java -ea "), plain.replace("exec ", "") + "exit 1\n")) {
            Files.writeString(script, other);
            assertThat(runner.inResident(run)).isEmpty();
        }
    }

    @Test
    void aResidentIsConfinedServesOneRevisionAndGoesWhenDismissed(@TempDir Path scratch) throws Exception {
        Toolchain own = new Toolchain(toolchain.runner(), scratch);
        List<ResidentRunner> revisions = List.of(new ResidentRunner(own), new ResidentRunner(own));
        for (ResidentRunner revision : revisions) {
            revision.run(run("Statics", LIMITS));
            revision.run(run("Exit", LIMITS));
        }
        List<ProcessHandle> jvms = Shell.processesNaming(scratch.toString()).stream()
                .flatMap(ProcessHandle::descendants)
                .filter(process -> process.info().command().orElse("").endsWith("/java"))
                .distinct()
                .toList();
        assertThat(jvms)
                .hasSize(2)
                .allSatisfy(jvm -> assertThat(Path.of("/proc/" + jvm.pid() + "/status"))
                        .content()
                        .contains("NoNewPrivs:\t1"));
        revisions.forEach(ResidentRunner::dismiss);
        assertThat(jvms).noneMatch(ProcessHandle::isAlive);
        assertThat(scratch).isEmptyDirectory();
    }
}
