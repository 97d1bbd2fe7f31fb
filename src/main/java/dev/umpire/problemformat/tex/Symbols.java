package dev.umpire.problemformat.tex;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The commands that stand for characters, and the accents. */
final class Symbols {
    static final String NO_BREAK_SPACE = "\u00A0";

    private static final Map<String, String> CHARACTERS = pairs("""
            # #  $ $  % %  & &  _ _  { {  } }  , \u202F  thinspace \u202F  nobreakspace \u00A0
            textbackslash \\  textasciicircum ^  textasciitilde ~  textunderscore _  textbar |  textless <
            textgreater >  textbraceleft {  textbraceright }  textdollar $  textasteriskcentered *  slash /
            lbrack [  rbrack ]  textquotesingle '  textquotedbl "  textasciigrave `  textvisiblespace ␣
            textquoteleft ‘  textquoteright ’  lq ‘  rq ’  textquotedblleft “  textquotedblright ”
            glqq „  grqq “  glq ‚  grq ‘  guillemotleft «  guillemotright »  guillemetleft «  guillemetright »
            dots …  ldots …  textellipsis …  textendash –  textemdash —  textbullet •  textperiodcentered ·
            textexclamdown ¡  textquestiondown ¿  S §  textsection §  P ¶  dag †  ddag ‡  checkmark ✓
            copyright ©  textcopyright ©  textregistered ®  texttrademark ™  textdegree °  degree °  textcelsius ℃
            pounds £  textsterling £  euro €  texteuro €  textcent ¢  textyen ¥  textmu µ  textperthousand ‰
            texttimes ×  textdiv ÷  textpm ±  textminus −  textonehalf ½  textrightarrow →  textleftarrow ←
            aa å  AA Å  ae æ  AE Æ  oe œ  OE Œ  o ø  O Ø  l ł  L Ł  ss ß  i ı  j ȷ  th þ  TH Þ  dh ð  DH Ð
            TeX TeX  LaTeX LaTeX
            """);

    private static final Map<String, String> ACCENTS = pairs("""
            ` \u0300  ' \u0301  ^ \u0302  ~ \u0303  = \u0304  u \u0306  . \u0307  " \u0308  r \u030A  H \u030B
            v \u030C  d \u0323  c \u0327  k \u0328  b \u0331
            """);

    private Symbols() {}

    static Optional<String> character(String command) {
        return Optional.ofNullable(CHARACTERS.get(command));
    }

    static boolean isAccent(String command) {
        return ACCENTS.containsKey(command);
    }

    /** Puts an accent on the first letter. Without a letter, as in {@code \^{}}, it gives the accent's own sign. */
    static String accented(String accent, String text) {
        if (text.isEmpty()) {
            return Token.isLetter(accent.charAt(0)) ? "" : accent;
        }
        int split = text.offsetByCodePoints(0, 1);
        String letter = text.substring(0, split).replace('ı', 'i').replace('ȷ', 'j');
        return Normalizer.normalize(letter + ACCENTS.get(accent), Normalizer.Form.NFC) + text.substring(split);
    }

    /** A character of the source with the ligature that it starts, if any. */
    static String ligature(String character, Cursor rest) {
        return switch (character) {
            case "`" -> rest.skip("`") ? "“" : "‘";
            case "'" -> rest.skip("'") ? "”" : "’";
            case "-" -> !rest.skip("-") ? "-" : rest.skip("-") ? "—" : "–";
            default -> character;
        };
    }

    private static Map<String, String> pairs(String table) {
        String[] words = table.split("[ \n]+", -1);
        Map<String, String> pairs = new HashMap<>();
        for (int i = 0; i + 1 < words.length; i += 2) {
            pairs.put(words[i], words[i + 1]);
        }
        return Map.copyOf(pairs);
    }
}
