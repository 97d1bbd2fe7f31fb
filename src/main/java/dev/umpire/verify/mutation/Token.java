package dev.umpire.verify.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A word, a number or an operator of a source, outside its comments and strings. */
record Token(String text, int start, int line) {
    private static final String CODE = "|(?<code>[\\w.]++|<<=|>>>?=?|<<|->|[-+*/%&|^<>=!]=|\\+\\+|--|\\S)";
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";
    private static final Pattern PYTHON = Pattern.compile("#.*+|(?s:\"\"\".*?\"\"\"|'''.*?''')|" + QUOTED + CODE);
    private static final Pattern BRACES =
            Pattern.compile("#.*+|//.*+|(?s:/\\*.*?\\*/|\"\"\".*?\"\"\")|" + QUOTED + CODE);

    static List<Token> allIn(String source, boolean isPython) {
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = (isPython ? PYTHON : BRACES).matcher(source);
        int line = 1;
        int counted = 0;
        while (matcher.find()) {
            if (matcher.group("code") != null) {
                line += StringUtils.countMatches(source.substring(counted, matcher.start()), '\n');
                counted = matcher.start();
                tokens.add(new Token(matcher.group(), matcher.start(), line));
            }
        }
        return tokens;
    }

    int end() {
        return start + text.length();
    }
}
