package dev.umpire.problemformat.tex;

import java.util.HashMap;
import java.util.Map;

/** The commands that only arrange a printed page, and mean nothing in a browser. */
final class PrintLayout {
    /** Maps each command to its number of arguments. A box's last argument is text, and is not counted. */
    private static final Map<String, Integer> ARGUMENTS =
            table("""
            noindent indent centering raggedright raggedleft arraybackslash relax protect leavevmode ignorespaces
            unskip null strut sloppy nobreak allowbreak frenchspacing makeatletter makeatother maketitle tightlist
            tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge sc scshape boldmath selectfont
            hline endhead endfirsthead endfoot endlastfoot endminipage pandocbounded
            mbox hbox vbox fbox frame text textsc centerline num numprint global long
            - / @ !
            """, """
            vspace vphantom usepackage RequirePackage documentclass pagestyle thispagestyle graphicspath hypersetup
            lstset usetikzlibrary tikzset captionsetup selectlanguage linespread enlargethispage cline hhline noalign
            index minipage parbox raisebox scalebox foreignlanguage newlength title author date problemauthor
            """, "setlength addtolength fontsize resizebox multirow rule", "definecolor");

    private PrintLayout() {}

    /** Drops the command's arguments, or returns false if it is not one of these. */
    static boolean skip(String command, Cursor rest) {
        Integer count = ARGUMENTS.get(command);
        if (count != null) {
            if (count > 0) {
                rest.skipArguments(count);
            }
            return true;
        }
        switch (command) {
            case "toprule",
                    "midrule",
                    "bottomrule",
                    "addlinespace",
                    "makebox",
                    "framebox",
                    "shortstack",
                    "makecell",
                    "pagebreak",
                    "nopagebreak" -> rest.skipOptions();
            case "cmidrule" -> {
                rest.until(node -> node instanceof Node.Group);
                rest.argument();
            }
            case "vskip", "hskip", "kern", "itemsep", "parskip", "parindent", "tabcolsep" -> skipLength(rest);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A length without braces, as in {@code \itemsep=-2pt}. */
    private static void skipLength(Cursor rest) {
        String number = Node.literal(rest.until(node -> !(node instanceof Token token
                && !token.is(Token.Kind.PARAGRAPH)
                && "= +-.0123456789".contains(token.text()))));
        if (!rest.skip(node -> node.is(Token.Kind.COMMAND)) && !number.isEmpty()) {
            rest.skip(node -> node.is(Token.Kind.CHARACTER));
            rest.skip(node -> node.is(Token.Kind.CHARACTER));
        }
    }

    private static Map<String, Integer> table(String... namesByCount) {
        Map<String, Integer> table = new HashMap<>();
        for (int count = 0; count < namesByCount.length; count++) {
            for (String name : namesByCount[count].strip().split("\\s+", -1)) {
                table.put(name, count);
            }
        }
        return Map.copyOf(table);
    }
}
