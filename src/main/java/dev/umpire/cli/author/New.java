package dev.umpire.cli.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.cli.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Starts a problem of three files, from those under {@code /starter}. */
@Command(
        name = "new",
        description = "Writes a problem of three files that passes its check as it is, for you to change.")
public final class New implements Callable<Integer> {
    /** The languages that the reference comes in. */
    enum Starter {
        JAVA("Solve.java"),
        PYTHON("solve.py");

        final String reference;

        Starter(String reference) {
            this.reference = reference;
        }
    }

    @Parameters(
            paramLabel = "SLUG",
            description = "The problem's address, and the folder to make; it may end a longer path.")
    Path folder = Path.of("");

    @Option(
            names = "--language",
            paramLabel = "java|python",
            converter = Named.class,
            description = "Of its reference solver (java).")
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
        for (String name : List.of("statement.md", "umpire.yaml", starter.reference)) {
            String text =
                    IOUtils.resourceToString("/starter/" + name, UTF_8).replace("@@reference@@", starter.reference);
            FileUtils.writeStringToFile(folder.resolve(name).toFile(), text, UTF_8);
        }
        System.out.println(
                "Wrote " + folder + ". Make statement.md, umpire.yaml and " + starter.reference + " your own. Then:");
        System.out.println("  umpire check " + folder);
        System.out.println("  umpire push " + folder + " --publish");
        return ExitCode.OK;
    }
}
