package dev.umpire.platform.http;

import dev.umpire.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.MimeIOException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;

/** Reads {@code multipart/form-data} as a stream, field by field. */
public final class MultipartForm {
    /** Receives one field. The file name has no folders or control characters, and is empty if there is none. */
    @FunctionalInterface
    public interface Fields {
        void accept(String name, String fileName, InputStream value) throws IOException;
    }

    private static final MimeConfig RULES = MimeConfig.custom()
            .setStrictParsing(true)
            .setMaxLineLen(8192)
            .setMaxHeaderLen(8192)
            .setMaxHeaderCount(20)
            .setMaxContentLen(-1)
            .build();

    private MultipartForm() {}

    public static boolean isForm(String contentType) {
        return contentType.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    /** Reads the form. A damaged one is refused with 400, perhaps after some of its fields have been passed on. */
    public static void read(InputStream body, String contentType, Fields fields) throws IOException {
        if (parameter(contentType, "boundary").isEmpty()) {
            throw Refusal.malformed("The Content-Type of the form names no boundary. Let your HTTP client set it.");
        }
        MimeTokenStream form = new MimeTokenStream(RULES);
        form.setRecursionMode(RecursionMode.M_NO_RECURSE);
        try {
            form.parseHeadless(body, contentType);
            String disposition = "";
            for (EntityState state = form.getState(); state != EntityState.T_END_OF_STREAM; state = form.next()) {
                if (state == EntityState.T_START_BODYPART) {
                    disposition = "";
                } else if (state == EntityState.T_FIELD
                        && form.getField().getName().equalsIgnoreCase("Content-Disposition")) {
                    disposition = form.getField().getBody();
                } else if (state == EntityState.T_BODY) {
                    String path = parameter(disposition, "filename").replaceAll("\\p{Cc}", "");
                    fields.accept(parameter(disposition, "name"), FilenameUtils.getName(path), form.getInputStream());
                }
            }
        } catch (MimeException | MimeIOException | IllegalArgumentException e) {
            throw Refusal.malformed("The multipart form is damaged or cut short. Send it again.");
        }
    }

    private static String parameter(String header, String name) {
        return RawFieldParser.DEFAULT.parseRawBody(new RawField("Header", header)).getParams().stream()
                .filter(parameter -> parameter.getName().equalsIgnoreCase(name))
                .map(NameValuePair::getValue)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }
}
