package dev.umpire.compare;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The default validator written the obvious way, with whole strings and exact arithmetic. */
final class NaiveValidator {
    private static final Pattern TOKEN = Pattern.compile("[^\\t-\\r ]+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private NaiveValidator() {}

    static boolean accepts(String answer, String output, List<String> flags) {
        List<String> expected =
                TOKEN.matcher(answer).results().map(token -> token.group()).toList();
        List<String> found =
                TOKEN.matcher(output).results().map(token -> token.group()).toList();
        boolean sameSpace = TOKEN.matcher(answer)
                .replaceAll("x")
                .equals(TOKEN.matcher(output).replaceAll("x"));
        return expected.size() == found.size()
                && (sameSpace || !flags.contains("space_change_sensitive"))
                && IntStream.range(0, expected.size()).allMatch(i -> matches(expected.get(i), found.get(i), flags));
    }

    /** The place in the output of the first token that the answer has otherwise, or has not. */
    static Optional<Difference.Place> firstWrongToken(String answer, String output, List<String> flags) {
        List<MatchResult> expected = TOKEN.matcher(answer).results().toList();
        List<MatchResult> found = TOKEN.matcher(output).results().toList();
        for (int i = 0; i < found.size(); i++) {
            if (i == expected.size()
                    || !matches(expected.get(i).group(), found.get(i).group(), flags)) {
                String[] lines = output.substring(0, found.get(i).end()).split("\n", -1);
                long onLine = TOKEN.matcher(lines[lines.length - 1]).results().count();
                return Optional.of(new Difference.Place(lines.length, onLine, i + 1));
            }
        }
        return Optional.empty();
    }

    private static boolean matches(String expected, String found, List<String> flags) {
        Optional<BigDecimal> both = value(flags, "float_tolerance");
        Optional<BigDecimal> absolute = value(flags, "float_absolute_tolerance").or(() -> both);
        Optional<BigDecimal> relative = value(flags, "float_relative_tolerance").or(() -> both);
        if ((absolute.isEmpty() && relative.isEmpty())
                || !NUMBER.matcher(expected).matches()) {
            // Without UNICODE_CASE only ASCII letters fold.
            int folding = flags.contains("case_sensitive") ? 0 : Pattern.CASE_INSENSITIVE;
            return Pattern.compile(expected, Pattern.LITERAL | folding)
                    .matcher(found)
                    .matches();
        }
        if (!NUMBER.matcher(found).matches()) {
            return false;
        }
        BigDecimal answer = new BigDecimal(expected);
        BigDecimal distance = new BigDecimal(found).subtract(answer).abs();
        return absolute.filter(bound -> distance.compareTo(bound) <= 0).isPresent()
                || relative.filter(bound -> distance.compareTo(bound.multiply(answer.abs())) <= 0)
                        .isPresent();
    }

    private static Optional<BigDecimal> value(List<String> flags, String name) {
        return flags.contains(name)
                ? Optional.of(new BigDecimal(flags.get(flags.indexOf(name) + 1)))
                : Optional.empty();
    }
}
