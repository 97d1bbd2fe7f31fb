package dev.umpire.cli.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Starts a package from the files under {@code /starter}. */
@Command(name = "new", description = "Writes a small package that passes its check as it is, for you to change.")
public final class New implements Callable<Integer> {
    /** The languages that a starter comes in. */
    enum Starter {
        JAVA("Generate.java", "Validate.java", "Solution.java", "EmptyStreak.java"),
        PYTHON("generate.py", "validate.py", "solution.py", "empty_streak.py");

        final String generator;
        final String validator;
        final String right;
        final String wrong;

        Starter(String generator, String validator, String right, String wrong) {
            this.generator = "generators/" + generator;
            this.validator = "input_validators/" + validator;
            this.right = "submissions/accepted/" + right;
            this.wrong = "submissions/wrong_answer/" + wrong;
        }
    }

    private static final List<String> SHARED_FILES = List.of(
            "problem.yaml",
            "umpire.yaml",
            "statement/problem.en.md",
            "data/sample/1.in",
            "data/sample/1.ans",
            "data/secret/small/test_group.yaml",
            "data/secret/small/edges.in",
            "data/secret/small/edges.ans",
            "data/secret/small/seed1.in",
            "data/secret/small/seed1.ans",
            "data/secret/large/test_group.yaml",
            "data/secret/large/longest.in",
            "data/secret/large/longest.ans");

    @Parameters(
            paramLabel = "SLUG",
            description = "The problem's address, and the folder to make; it may end a longer path.")
    Path folder = Path.of("");

    @Option(
            names = "--language",
            paramLabel = "java|python",
            converter = Named.class,
            description = "Of its programs (java).")
    Starter starter = Starter.JAVA;

    /** The package format's own name for Python is taken too. */
    static final class Named implements ITypeConverter<Starter> {
        @Override
        public Starter convert(String name) {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "java" -> Starter.JAVA;
                case "python", "python3" -> Starter.PYTHON;
                default -> throw new TypeConversionException("choose java or python");
            };
        }
    }

    @Override
    public Integer call() throws IOException {
        Failure.requireSlug(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
        if (Files.exists(folder) && !(Files.isDirectory(folder) && FileUtils.isEmptyDirectory(folder.toFile()))) {
            throw Failure.usage(folder + " already exists, and was left alone. Choose another slug.");
        }
        Map<String, String> blanks = Map.of(
                "uuid", UUID.randomUUID().toString(),
                "generator", starter.generator,
                "right", starter.right,
                "wrong", starter.wrong);
        List<String> programs = List.of(starter.generator, starter.validator, starter.right, starter.wrong);
        for (String name :
                Stream.concat(SHARED_FILES.stream(), programs.stream()).toList()) {
            String text =
                    StringSubstitutor.replace(IOUtils.resourceToString("/starter/" + name, UTF_8), blanks, "@@", "@@");
            FileUtils.writeStringToFile(folder.resolve(name).toFile(), text, UTF_8);
        }
        System.out.println(
                "Wrote " + folder + ". Make it your own, starting with its statement and umpire.yaml. Then:");
        System.out.println("  umpire check " + folder);
        System.out.println("  umpire push " + folder + " --publish");
        return ExitCode.OK;
    }
}
