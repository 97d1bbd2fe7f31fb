package dev.umpire.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A package for tests, with shell scripts for programs because they start in a millisecond. As it comes, the input is
 * the seed and the answer is the input.
 */
public final class SmallPackage {
    /** The validator of a game: add 1, 2 or 3 until the sum is exactly 10. */
    public static final String GAME = """
            echo reach 10; sum=0
            while read move; do
              case $move in 1|2|3) ;; *) echo 'Add 1, 2 or 3.' > "$3/teammessage.txt"; echo lose; exit 43;; esac
              sum=$((sum + move))
              if [ $sum -eq 10 ]; then echo win; exit 42; elif [ $sum -gt 10 ]; then echo lose; exit 43; fi
              echo $sum
            done; exit 43""";

    private static final AtomicInteger MADE = new AtomicInteger();

    private final Path folder;

    public SmallPackage(Path parent) {
        this(parent, "small-" + MADE.incrementAndGet());
    }

    public SmallPackage(Path parent, String slug) {
        Requirements.program("sh");
        this.folder = parent.resolve(slug);
        problemYaml("");
        parts("{name: main, points: 100, generator: 'generators/make {seed}'}");
        file("statement/problem.en.md", "Print what you are given.\n");
        file("data/sample/1.in", "7\n");
        file("data/sample/1.ans", "7\n");
        generator("echo \"$1\"");
        reference("cat");
    }

    public Path folder() {
        return folder;
    }

    public String slug() {
        return folder.getFileName().toString();
    }

    public SmallPackage problemYaml(String more) {
        return file("problem.yaml", "problem_format_version: 2025-09\nname: Echo\n" + more);
    }

    public SmallPackage parts(String... parts) {
        return file(
                "umpire.yaml",
                "reference: submissions/accepted/solve\nparts:\n  - " + String.join("\n  - ", parts) + "\n");
    }

    /** One part of 100 points with further keys. */
    public SmallPackage partWith(String keys) {
        return parts("{name: main, points: 100, generator: 'generators/make {seed}', " + keys + "}");
    }

    /** Like the next two, it adds to the parts as they are now. */
    public SmallPackage game() {
        return problemYaml("type: interactive\n")
                .outputValidator(GAME)
                .reference("while read line && [ \"$line\" != win ]; do echo 2; done")
                .setting("play: {ends_on: [win, lose]}\n");
    }

    public SmallPackage checker(String value) {
        return setting("checker: " + value + "\n");
    }

    public SmallPackage drills(String script) {
        return script("generators/tiny", script).setting("drills: 'generators/tiny {seed}'\n");
    }

    /** Nothing else is to be set after the first of these. */
    public SmallPackage wrongSolution(String name, String script, String hint) {
        String path = "submissions/wrong_answer/" + name;
        return script(path, script)
                .setting((settings().contains("hints:") ? "" : "hints:\n") + "  " + path + ": '" + hint + "'\n");
    }

    /** Adds lines to {@code umpire.yaml}. */
    public SmallPackage setting(String lines) {
        return file("umpire.yaml", settings() + lines);
    }

    private String settings() {
        try {
            return Files.readString(folder.resolve("umpire.yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public SmallPackage flags(String flags) {
        return file("data/secret/test_group.yaml", "output_validator_args: [" + flags + "]\n");
    }

    public SmallPackage generator(String script) {
        return script("generators/make", script);
    }

    public SmallPackage reference(String script) {
        return script("submissions/accepted/solve", script);
    }

    /** Gives every input this answer, in the notation of printf. */
    public SmallPackage answer(String format) {
        return reference("printf '" + format + "'");
    }

    public SmallPackage inputValidator(String script) {
        return script("input_validators/check", script);
    }

    public SmallPackage outputValidator(String script) {
        return script("output_validator", script);
    }

    /** A secret test case whose answer is its input. */
    public SmallPackage secret(String name, String line) {
        return file("data/secret/" + name + ".in", line + "\n").file("data/secret/" + name + ".ans", line + "\n");
    }

    public SmallPackage remove(String... paths) {
        Stream.of(paths)
                .forEach(path -> FileUtils.deleteQuietly(folder.resolve(path).toFile()));
        return this;
    }

    public SmallPackage script(String program, String script) {
        return file(program + "/run", "#!/bin/sh\n" + script + "\n");
    }

    public SmallPackage file(String path, String text) {
        return file(path, text.getBytes(UTF_8));
    }

    public SmallPackage file(String path, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.write(folder.resolve(path), bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
