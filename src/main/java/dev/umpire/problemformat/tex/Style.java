package dev.umpire.problemformat.tex;

import java.util.Optional;

record Style(boolean bold, boolean italic, boolean code) {
    static final Style PLAIN = new Style(false, false, false);

    Style withBold() {
        return new Style(true, italic, code);
    }

    Style withCode() {
        return new Style(bold, italic, true);
    }

    /** The style after a declaration such as \bfseries; empty if the command is none. */
    Optional<Style> declare(String command) {
        return Optional.ofNullable(
                switch (command) {
                    case "bf", "bfseries" -> withBold();
                    case "mdseries" -> new Style(false, italic, code);
                    case "it", "itshape", "sl", "slshape" -> new Style(bold, true, code);
                    case "em" -> new Style(bold, !italic, code);
                    case "upshape" -> new Style(bold, false, code);
                    case "tt", "ttfamily" -> withCode();
                    case "rmfamily", "sffamily" -> new Style(bold, italic, false);
                    case "rm", "sf", "normalfont" -> PLAIN;
                    default -> null;
                });
    }

    /** The style inside a command such as \textbf; empty if the command is none. */
    Optional<Style> inside(String command) {
        return declare(
                switch (command) {
                    case "textbf" -> "bfseries";
                    case "textmd" -> "mdseries";
                    case "textit", "textsl", "underline", "uline" -> "itshape";
                    case "emph" -> "em";
                    case "textup" -> "upshape";
                    case "texttt", "path", "nolinkurl" -> "ttfamily";
                    case "textrm", "textsf" -> "rmfamily";
                    case "textnormal" -> "normalfont";
                    default -> "";
                });
    }
}
