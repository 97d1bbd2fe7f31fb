package dev.umpire.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from the machine. Without it the test is skipped, except in CI, where it fails. */
public final class Requirements {
    private Requirements() {}

    public static void require(boolean present, String what) {
        if (!present && "true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI must provide " + what);
        }
        if (!present) {
            skip(what);
        }
    }

    /**
     * The folder that an environment variable names, with another project's test data. Such data is not part of this
     * one, so without the variable the test is skipped, in CI too. A variable that names no folder fails it.
     */
    public static Path outsideData(String variable, String what) {
        String folder = System.getenv().getOrDefault(variable, "");
        if (folder.isEmpty()) {
            skip(variable + ", the folder of " + what);
        }
        assertThat(Path.of(folder)).as(variable).isNotEmptyDirectory();
        return Path.of(folder).toAbsolutePath();
    }

    /** Skips the test and prints why, in CI too. It is for what no installed package can provide. */
    public static void skip(String what) {
        System.out.println("Skipped a test that needs " + what);
        Assumptions.abort("needs " + what);
    }

    /** The first of these programs on the path. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        require(found.isPresent(), String.join(" or ", names) + " on the path");
        return found.orElseThrow();
    }
}
