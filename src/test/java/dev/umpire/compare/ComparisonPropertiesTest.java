package dev.umpire.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.umpire.text.TextDecoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class ComparisonPropertiesTest {
    record Texts(String answer, String output) {}

    @Property(seed = "1", tries = 5000)
    void agreesWithTheNaiveValidator(
            @ForAll("texts") Texts texts,
            @ForAll("flags") List<String> flags,
            @ForAll @IntRange(min = 1, max = 9) int piece)
            throws IOException {
        check(texts, flags, piece);
    }

    /** With the whole text in the buffers, so that every matching pair but one at the very end takes a short cut. */
    @Property(seed = "4", tries = 2000)
    void agreesWhereNoTokenIsCut(@ForAll("texts") Texts texts, @ForAll("flags") List<String> flags) throws IOException {
        check(texts, flags, 1024);
    }

    @Property(seed = "2", tries = 5000)
    void agreesAtTheVeryEdgeOfATolerance(
            @ForAll long digits,
            @ForAll @IntRange(min = -250, max = 250) int scale,
            @ForAll @IntRange(min = 0, max = 12) int smallness,
            @ForAll @IntRange(min = -1, max = 1) int nudge,
            @ForAll boolean relative)
            throws IOException {
        BigDecimal answer = BigDecimal.valueOf(digits, scale);
        BigDecimal epsilon = BigDecimal.valueOf(1, relative ? smallness : scale + smallness - 10);
        BigDecimal edge = relative ? epsilon.multiply(answer.abs()) : epsilon;
        BigDecimal output = answer.add(edge).add(BigDecimal.valueOf(nudge, scale + 25));
        String flag = relative ? "float_relative_tolerance" : "float_absolute_tolerance";
        check(new Texts(answer.toString(), output.toString()), List.of(flag, epsilon.toString()), 7);
        check(new Texts(answer + "\n", output + "\n"), List.of(flag, epsilon.toString()), 1024);
    }

    /** A line follows, since the last bytes of a buffer take no short cut. */
    @Property(seed = "5", tries = 5000)
    void agreesOnPlainNumbersNearTheEdge(
            @ForAll long digits,
            @ForAll @IntRange(min = 0, max = 22) int scale,
            @ForAll @IntRange(min = 0, max = 12) int smallness,
            @ForAll @IntRange(min = 1, max = 16) int nearness,
            @ForAll @IntRange(min = -1, max = 1) int nudge,
            @ForAll boolean below,
            @ForAll boolean relative)
            throws IOException {
        BigDecimal answer = BigDecimal.valueOf(digits, scale);
        BigDecimal epsilon = BigDecimal.valueOf(1, smallness);
        BigDecimal edge = relative ? epsilon.multiply(answer.abs()) : epsilon;
        BigDecimal distance = edge.add(edge.multiply(BigDecimal.valueOf(nudge, nearness)));
        BigDecimal output = (below ? answer.subtract(distance) : answer.add(distance)).round(new MathContext(17));
        String rest = "\n" + "0 ".repeat(PlainNumber.MOST_BYTES);
        check(
                new Texts("0\n" + answer.toPlainString() + rest, "0\n" + output.toPlainString() + rest),
                List.of(relative ? "float_relative_tolerance" : "float_absolute_tolerance", epsilon.toString()),
                1024);
    }

    @Property(seed = "3", tries = 2000)
    void decodingDropsExactlyTheReturnsBeforeALineFeed(
            @ForAll("lines") String text, @ForAll("encodings") String encoding) throws IOException {
        byte[] saved =
                encoding.equals("plain") ? text.getBytes(UTF_8) : ("\uFEFF" + text).getBytes(Charset.forName(encoding));
        assertThat(TextDecoding.decode(new ByteArrayInputStream(saved)).readAllBytes())
                .isEqualTo(text.replaceAll("(?<!\r)\r+\n", "\n").getBytes(UTF_8));
    }

    private static void check(Texts texts, List<String> flags, int piece) throws IOException {
        boolean expected = ComparisonFuzzer.check(texts.answer(), texts.output(), flags, piece);
        Statistics.collect(expected);
        Statistics.coverage(seen -> {
            seen.check(true).percentage(share -> share > 10);
            seen.check(false).percentage(share -> share > 10);
        });
    }

    /** Two texts made of the same fragments, but for a few that are swapped for a near miss or for any other. */
    @Provide
    Arbitrary<Texts> texts() {
        Arbitrary<String> token = Arbitraries.oneOf(
                Arbitraries.of(
                        "1", "1.1", "0.9", "-0", "+1.", ".5", "5e-1", "1E1", "inf", "Yes", "1e", "0x1", "\u00c9"),
                Arbitraries.strings()
                        .withChars("019.+-eEaA\0\u00e9")
                        .ofMinLength(1)
                        .ofMaxLength(4));
        Arbitrary<String> space = Arbitraries.of(" ", "\n", "\r\n", "\t", "  ", "\f", "\u000b");
        Arbitrary<Texts> pair = Combinators.combine(
                        token, token, space, space, Arbitraries.integers().between(0, 19))
                .as((first, second, gap, otherGap, change) -> new Texts(
                        first + gap,
                        switch (change) {
                            case 10 -> second + gap;
                            case 11, 12 -> first + otherGap;
                            case 13, 14 -> first.toUpperCase(Locale.ROOT) + gap;
                            case 15 -> first + "0" + gap;
                            case 16 -> "0" + first + gap;
                            case 17 -> first;
                            case 18 -> otherGap + first + gap;
                            case 19 -> "";
                            default -> first + gap;
                        }));
        return pair.list()
                .ofMaxSize(12)
                .map(pairs -> new Texts(
                        pairs.stream().map(Texts::answer).collect(Collectors.joining()),
                        pairs.stream().map(Texts::output).collect(Collectors.joining())))
                // The naive version would write such a number out in full.
                .filter(texts -> !Pattern.compile("[eE][+-]?\\d{4}")
                        .matcher(texts.output())
                        .find());
    }

    @Provide
    Arbitrary<List<String>> flags() {
        return Combinators.combine(
                        Arbitraries.of("", "case_sensitive"),
                        Arbitraries.of("", "space_change_sensitive"),
                        Arbitraries.of(
                                "",
                                "float_tolerance 0",
                                "float_tolerance 0.1",
                                "float_absolute_tolerance 0.5",
                                "float_relative_tolerance 1e-1",
                                "float_absolute_tolerance 0.1 float_relative_tolerance 9"))
                .as((a, b, c) -> Pattern.compile(" ")
                        .splitAsStream(a + " " + b + " " + c)
                        .filter(word -> !word.isEmpty())
                        .toList());
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of("\r", "\n", "\r\n", "a", " ", "\u00e9", "\uD83D\uDE80", "\r".repeat(9000))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts))
                .filter(text -> text.length() < 10_000);
    }

    @Provide
    Arbitrary<String> encodings() {
        return Arbitraries.of("plain", "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");
    }
}
