package dev.umpire.description;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reads descriptions for tests. A line with two hyphens stands between the layout and the rules. */
public final class Descriptions {
    private Descriptions() {}

    public static Description read(String both) throws InvalidDescription {
        String layout = StringUtils.substringBefore(both, "\n--\n");
        return Description.read(
                Line.of("input", layout.isEmpty() ? " " : layout),
                Line.of("where", StringUtils.substringAfter(both, "\n--\n")));
    }

    /** Semicolons stand for line breaks. */
    static Description read(String layout, String rules) throws InvalidDescription {
        return read(layout.replace(';', '\n') + "\n--\n" + rules.replace(';', '\n'));
    }

    public static String generate(Description description, Purpose purpose, int number, long seed)
            throws InvalidDescription, IOException {
        return new String(
                description.generator().generate(purpose, number, seed).open().readAllBytes(), ISO_8859_1);
    }

    public static Optional<String> objection(Description description, String input) throws IOException {
        return description.objectionTo(new ByteArrayInputStream(input.getBytes(ISO_8859_1)));
    }
}
