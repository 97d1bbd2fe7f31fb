package dev.umpire.verify.mutation;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.family.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A word, a number or an operator of a source, outside its comments and strings. */
record Token(String text, int start, int line) {
    private static final String CODE = "|(?<code>[\\w.]++|<<=|>>>?=?|<<|[-=]>|[-+*/%&|^<>=!]=|\\+\\+|--|\\S)";
    private static final String QUOTED = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";
    private static final Pattern PYTHON = skipping("#.*+|(?s:\"\"\".*?\"\"\"|'''.*?''')");
    private static final Pattern BRACES = skipping("#.*+|//.*+|(?s:/\\*.*?\\*/|\"\"\".*?\"\"\")");

    /** By language. They also skip what only looks like a comparison, such as the arrow of an assignment. */
    private static final Map<String, Pattern> OTHERS = Map.of(
            "haskell", skipping("--.*+|(?s:\\{-.*?-})|<-|<[$*|]?>|>>=|=<<"),
            "lua", skipping("(?s:(?:--)?\\[\\[.*?]])|--.*+"),
            "ocaml", skipping("(?s:\\(\\*.*?\\*\\))|<-|<>|\\|>"),
            "pascal", skipping("//.*+|(?s:\\(\\*.*?\\*\\)|\\{.*?})|<>"));

    private static Pattern skipping(String comments) {
        return Pattern.compile(comments + "|" + QUOTED + CODE);
    }

    static List<Token> allIn(String source, Language language) {
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = (language.family() == Family.PYTHON ? PYTHON : OTHERS.getOrDefault(language.code(), BRACES))
                .matcher(source);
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
