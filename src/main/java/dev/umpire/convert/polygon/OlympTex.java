package dev.umpire.convert.polygon;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the commands of Polygon's TeX, which are those of {@code olymp.sty}, as the package format's. */
final class OlympTex {
    /** An argument, with braces at most one deep inside it. */
    private static final String ARGUMENT = "\\s*+\\{(?:[^{}]++|\\{[^{}]*+})*+}";

    /** The frame around a whole statement, and its examples, which the judge adds from the samples. */
    private static final Pattern FRAME = Pattern.compile(
            "\\\\begin\\{problem}(?:" + ARGUMENT + "){1,5}+|\\\\begin\\{tutorial}" + ARGUMENT
                    + "|\\\\end\\{(?:problem|tutorial)}|\\\\Examples?\\b|\\\\begin\\{(example\\w*)}.*?\\\\end\\{\\1}",
            Pattern.DOTALL);

    private static final Pattern FONT = Pattern.compile("(?<![\\\\{])\\\\(bf|it|tt)\\{|(?<!\\\\)\\\\t\\{");
    private static final Pattern SHORT_LIST = Pattern.compile("(\\\\(?:begin|end))\\{short(items|nums)}");

    /** The pieces that stay as they are come first, so that nothing inside them is taken for the others. */
    private static final Pattern PIECE = Pattern.compile(
            "\\\\begin\\{(verbatim|lstlisting)}.*?\\\\end\\{\\1}|\\\\texttt" + ARGUMENT
                    + "|\\$\\$[^$]++\\$\\$|\\$[^$]++\\$|\\\\[a-zA-Z]++|\\\\.|<<|>>|\"---",
            Pattern.DOTALL);

    private static final Map<String, String> REPLACED = Map.of(
            "<<", "«",
            ">>", "»",
            "\"---", "---",
            "\\InputFile", heading("Input"),
            "\\OutputFile", heading("Output"),
            "\\Interaction", heading("Interaction"),
            "\\Scoring", heading("Scoring"),
            "\\Note", heading("Notes"),
            "\\Notes", heading("Notes"),
            "\\Explanation", heading("Notes"));

    private static final String EPIGRAPH = "\\providecommand{\\epigraph}[2]{\\begin{quote}#1\\par #2\\end{quote}}\n";

    private OlympTex() {}

    /** The notes explain the samples, so those come before them. */
    static String heading(String title) {
        return (title.equals("Notes") ? "\\remainingsamples\n\n" : "") + "\\section*{" + title + "}\n";
    }

    static String toPlain(String olymp) {
        String tex = FRAME.matcher(olymp).replaceAll("").replace("$$$", "$");
        tex = FONT.matcher(tex).replaceAll(font -> "\\\\text" + (font.group(1) == null ? "tt" : font.group(1)) + "{");
        tex = SHORT_LIST
                .matcher(tex)
                .replaceAll(list -> list.group(2).equals("items") ? "$1{itemize}" : "$1{enumerate}");
        tex = PIECE.matcher(tex).replaceAll(OlympTex::replacement).strip();
        return tex.contains("\\epigraph") ? EPIGRAPH + tex : tex;
    }

    private static String replacement(MatchResult piece) {
        return Matcher.quoteReplacement(REPLACED.getOrDefault(piece.group(), piece.group()));
    }
}
