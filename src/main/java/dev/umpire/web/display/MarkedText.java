package dev.umpire.web.display;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.Difference;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.OutputJudge;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A whole text, perhaps with one token marked. The three pieces follow each other. */
public record MarkedText(String before, String marked, String after) {
    /** An answer and an output, each marked where they first differ. */
    public record Pair(MarkedText expected, MarkedText got) {}

    private static final Pattern TOKEN = Pattern.compile("\\S+");

    /** Marks nothing without rules, since a package's own validator may accept other outputs too. */
    public static Pair compare(String expected, String got, @Nullable ComparisonRules rules) {
        Optional<Difference> difference = rules == null
                ? Optional.empty()
                : Uncheck.get(() -> OutputJudge.firstDifference(Bytes.of(expected), Bytes.of(got), rules));
        return new Pair(
                at(expected, difference.map(Difference::expectedToken).orElse(0L)),
                at(got, difference.map(Difference::foundToken).orElse(0L)));
    }

    /** Marks the token with this number from 1, if the text has it. */
    private static MarkedText at(String text, long number) {
        Matcher token = TOKEN.matcher(text);
        for (long seen = 1; seen <= number && token.find(); seen++) {
            if (seen == number) {
                return new MarkedText(text.substring(0, token.start()), token.group(), text.substring(token.end()));
            }
        }
        return new MarkedText(text, "", "");
    }
}
