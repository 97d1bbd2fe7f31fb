package dev.umpire.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.cli.Failure;
import dev.umpire.cli.TemporaryFolder;
import dev.umpire.cli.client.Request;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The program's source, which is sent beside the output. */
final class Attachment {
    @Option(
            names = "--attach",
            paramLabel = "FILE",
            description = "Send that source file, folder or zip beside the output, as some contests require.")
    @Nullable
    Path file;

    /** Checks the option, and zips a folder. Call this before an attempt is opened. */
    void validate(ProblemSummary problem, @Nullable ContestSummary contest) throws IOException {
        if (problem.isGame() && file != null) {
            throw Failure.usage("A game takes no source file, so leave --attach out.");
        }
        if (!problem.isGame() && file == null && contest != null && contest.requireSource()) {
            throw Failure.usage("The contest " + contest.slug()
                    + " wants your program beside each output. Add --attach FILE before the --.");
        }
        if (file != null && Files.isDirectory(file)) {
            Path zip = TemporaryFolder.create().resolve("source.zip");
            Submit.zip(List.of(file), zip);
            file = zip;
        }
        if (file != null
                && !(Files.isRegularFile(file)
                        && Files.isReadable(file)
                        && file.toFile().length() > 0)) {
            throw Failure.usage(
                    "Cannot attach " + file + ". Name a source file that you can read, and that is not empty.");
        }
    }

    /** The request that sends the output. With a file attached, its form is written beside the output. */
    Request request(String path, Path output) throws IOException {
        if (file == null) {
            return Request.upload("POST", path, output);
        }
        String boundary = UUID.randomUUID().toString();
        String field = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n";
        Path form = output.resolveSibling("form");
        try (OutputStream body = Files.newOutputStream(form)) {
            body.write(field.formatted("output", "output").getBytes(UTF_8));
            Files.copy(output, body);
            body.write(("\r\n"
                            + field.formatted(
                                    "source", file.getFileName().toString().replaceAll("[\"\\\\\\p{Cc}]", "_")))
                    .getBytes(UTF_8));
            Files.copy(file, body);
            body.write(("\r\n--" + boundary + "--\r\n").getBytes(UTF_8));
        }
        return Request.form(path, form, boundary);
    }
}
