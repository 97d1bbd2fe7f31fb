package dev.umpire.testing;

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
            System.out.println("Skipped a test that needs " + what);
        }
        Assumptions.assumeTrue(present, "needs " + what);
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
