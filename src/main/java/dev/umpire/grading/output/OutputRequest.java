package dev.umpire.grading.output;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.grading.submission.SentFile;
import dev.umpire.judge.files.ProgramFiles;
import dev.umpire.judge.files.SentFiles;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.Gunzip;
import dev.umpire.platform.http.MultipartForm;
import dev.umpire.platform.http.RequestBodies;
import dev.umpire.platform.http.UnknownNames;
import dev.umpire.platform.storage.Spool;
import dev.umpire.problem.Outline;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Takes the output out of one request: its raw body or a multipart form, either of them perhaps gzipped. */
final class OutputRequest implements AutoCloseable {
    /** Room for a form's boundaries, headers and other fields. */
    private static final long FORM_OVERHEAD = 64 << 10;

    private static final Pattern GZIP = Pattern.compile("(?i)(x-)?gzip");
    private static final Pattern NO_ENCODING = Pattern.compile("(?i)(identity)?");

    private final DataFolder data;
    private final Outline problem;
    private final String contentType;
    private final boolean gzipped;
    private final List<Spool> spools = new ArrayList<>();

    OutputRequest(HttpServerRequest request, Outline problem, DataFolder data) {
        this.data = data;
        this.problem = problem;
        this.contentType = requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_TYPE), "");
        String encoding = requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_ENCODING), "");
        this.gzipped = GZIP.matcher(encoding).matches();
        if (!gzipped && !NO_ENCODING.matcher(encoding).matches()) {
            throw new Refusal(
                    415, "Content-Encoding " + Refusal.quote(encoding) + " is not supported. Use gzip, or none.", null);
        }
    }

    /** The most bytes to receive. Data that does not compress grows a little under gzip. */
    long bodyLimit() {
        return gzipped ? unzippedLimit() + unzippedLimit() / 100 + FORM_OVERHEAD : unzippedLimit();
    }

    private long unzippedLimit() {
        return problem.outputLimit() + (isForm() ? SentFiles.MOST_BYTES + FORM_OVERHEAD : 0);
    }

    private boolean isForm() {
        return MultipartForm.isForm(contentType);
    }

    Refusal tooLarge() {
        return isForm() ? SentOutput.formTooLarge(problem) : outputTooLarge();
    }

    private Refusal outputTooLarge() {
        return Refusal.tooLarge("The output", problem.outputLimit());
    }

    /** Whether unwrapping it takes no time and no disk. */
    boolean isLight(RequestBodies.Received received) {
        return !gzipped && received.body().size() <= Spool.MEMORY_BYTES;
    }

    SentOutput unwrap(RequestBodies.Received received) throws IOException {
        Spool body = received.body();
        if (gzipped && body.size() > 0) {
            body = gunzip(body);
        }
        return isForm() && body.size() > 0
                ? readForm(body, received.at())
                : new SentOutput(body, List.of(), received.at());
    }

    private Spool gunzip(Spool body) throws IOException {
        try (InputStream plain = new Gunzip(new BufferedInputStream(body.open()))) {
            return spool(plain, unzippedLimit(), this::tooLarge);
        }
    }

    private SentOutput readForm(Spool body, Instant at) throws IOException {
        List<Spool> outputs = new ArrayList<>();
        List<SentFile> sources = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        try (InputStream form = body.open()) {
            MultipartForm.read(form, contentType, (name, fileName, value) -> {
                if (name.equals("output")) {
                    requireFirst(outputs, name);
                    outputs.add(spool(value, problem.outputLimit(), this::outputTooLarge));
                } else if (name.equals("source")) {
                    if (sources.size() == ProgramFiles.MOST_FILES) {
                        throw Refusal.invalid("The form has more than " + ProgramFiles.MOST_FILES
                                + " source files. Send the program's folder as a zip.");
                    }
                    sources.add(readSource(value, fileName));
                } else if (unknown.isEmpty()) {
                    unknown.add(name);
                }
            });
        }
        if (outputs.isEmpty()) {
            throw Refusal.invalid("The form has no field named output.").withAdvice("With curl, use -F output=@FILE.");
        }
        if (!unknown.isEmpty()) {
            throw UnknownNames.refusal("field", unknown.get(0), List.of("output", "source"));
        }
        return new SentOutput(outputs.get(0), sources, at);
    }

    private static void requireFirst(List<?> earlier, String name) {
        if (!earlier.isEmpty()) {
            throw Refusal.invalid("The form has two fields named " + name + ". Send one.");
        }
    }

    private SentFile readSource(InputStream text, String name) throws IOException {
        return SentFile.of(name, spool(text, SentFiles.MOST_BYTES, () -> SentFile.tooLarge(problem.codeLimit())));
    }

    private Spool spool(InputStream source, long limit, Supplier<Refusal> tooLarge) throws IOException {
        Spool spool = new Spool(data);
        spools.add(spool);
        if (!spool.fill(source, limit)) {
            throw tooLarge.get();
        }
        return spool;
    }

    @Override
    public void close() {
        spools.forEach(Spool::close);
    }
}
