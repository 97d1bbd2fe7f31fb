package dev.umpire.grading;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.http.RequestBodies;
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
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.MimeIOException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;

/** Takes the output out of one request: its raw body or a multipart form, either of them perhaps gzipped. */
final class OutputRequest implements AutoCloseable {
    /** Room for a form's boundaries, headers and other fields. */
    private static final long FORM_OVERHEAD = 64 << 10;

    private static final MimeConfig FORM_RULES = MimeConfig.custom()
            .setStrictParsing(true)
            .setMaxLineLen(8192)
            .setMaxHeaderLen(8192)
            .setMaxHeaderCount(20)
            .setMaxContentLen(-1)
            .build();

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
        this.gzipped = encoding.matches("(?i)(x-)?gzip");
        if (!gzipped && !encoding.matches("(?i)(identity)?")) {
            throw new Refusal(
                    415, "Content-Encoding " + Refusal.quote(encoding) + " is not supported. Use gzip, or none.", null);
        }
    }

    /** The most bytes to receive. Data that does not compress grows a little under gzip. */
    long bodyLimit() {
        return gzipped ? unzippedLimit() + unzippedLimit() / 100 + FORM_OVERHEAD : unzippedLimit();
    }

    private long unzippedLimit() {
        return problem.outputLimit() + (isForm() ? problem.codeLimit() + FORM_OVERHEAD : 0);
    }

    private boolean isForm() {
        return contentType.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    Refusal tooLarge() {
        return Refusal.tooLarge("The output", problem.outputLimit());
    }

    SentOutput unwrap(RequestBodies.Received received) throws IOException {
        Spool body = received.body();
        if (gzipped && body.size() > 0) {
            body = gunzip(body);
        }
        SentOutput sent =
                isForm() && body.size() > 0 ? readForm(body, received.at()) : new SentOutput(body, null, received.at());
        if (sent.output().size() > problem.outputLimit()) {
            throw tooLarge();
        }
        if (sent.output().size() == 0) {
            throw Refusal.invalid("The output is empty, so nothing was judged and no try was used. With curl, send a"
                    + " file as --data-binary @FILE.");
        }
        return sent;
    }

    private Spool gunzip(Spool body) throws IOException {
        try (InputStream zipped = new BufferedInputStream(body.open())) {
            return spool(new Gunzip(zipped), unzippedLimit(), this::tooLarge);
        }
    }

    private SentOutput readForm(Spool body, Instant at) throws IOException {
        if (parameter(new RawField(HttpHeaders.CONTENT_TYPE, contentType), "boundary")
                .isEmpty()) {
            throw Refusal.malformed("The Content-Type of the form names no boundary. Let your HTTP client set it.");
        }
        Spool output = null;
        SentOutput.Source source = null;
        MimeTokenStream form = new MimeTokenStream(FORM_RULES);
        form.setRecursionMode(RecursionMode.M_NO_RECURSE);
        try (InputStream bytes = body.open()) {
            form.parseHeadless(bytes, contentType);
            String name = "";
            String fileName = "";
            for (EntityState state = form.getState(); state != EntityState.T_END_OF_STREAM; state = form.next()) {
                if (state == EntityState.T_START_BODYPART) {
                    name = "";
                } else if (state == EntityState.T_FIELD
                        && form.getField().getName().equalsIgnoreCase("Content-Disposition")) {
                    name = parameter(form.getField(), "name");
                    fileName = parameter(form.getField(), "filename");
                } else if (state == EntityState.T_BODY && name.equals("output")) {
                    if (output != null) {
                        throw Refusal.invalid("The form has two fields named output. Send one.");
                    }
                    output = spool(form.getInputStream(), problem.outputLimit(), this::tooLarge);
                } else if (state == EntityState.T_BODY && name.equals("source")) {
                    if (source != null) {
                        throw Refusal.invalid("The form has two fields named source. Send one.");
                    }
                    source = readSource(form.getInputStream(), fileName);
                }
            }
        } catch (MimeException | MimeIOException | IllegalArgumentException e) {
            throw Refusal.malformed("The multipart form is damaged or cut short. Send it again.");
        }
        if (output == null) {
            throw Refusal.invalid("The form has no field named output. With curl, use -F output=@FILE.");
        }
        return new SentOutput(output, source, at);
    }

    /** Null for the empty field that a browser sends when no file was chosen. */
    private SentOutput.@Nullable Source readSource(InputStream text, String path) throws IOException {
        Spool spool = spool(text, problem.codeLimit(), () -> Refusal.tooLarge("The source file", problem.codeLimit()));
        String name = FilenameUtils.getName(path.replaceAll("\\p{Cc}", ""));
        return spool.size() == 0
                ? null
                : new SentOutput.Source(name.isBlank() || name.length() > 255 ? "source" : name, spool);
    }

    private static String parameter(Field header, String name) {
        return RawFieldParser.DEFAULT
                .parseRawBody(new RawField(header.getName(), header.getBody()))
                .getParams()
                .stream()
                .filter(parameter -> parameter.getName().equalsIgnoreCase(name))
                .map(NameValuePair::getValue)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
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

    /** Blames the sender for what cannot be read, so that a failure to write the result stays ours. */
    private static final class Gunzip extends InputStream {
        private final InputStream zipped;
        private @Nullable InputStream plain;

        Gunzip(InputStream zipped) {
            this.zipped = zipped;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] target, int offset, int length) {
            try {
                if (plain == null) {
                    plain = new GZIPInputStream(zipped);
                }
                return plain.read(target, offset, length);
            } catch (IOException e) {
                throw Refusal.malformed(
                        "The body is not gzip data, or is cut short, though Content-Encoding says gzip.");
            }
        }
    }
}
