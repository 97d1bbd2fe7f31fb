package dev.umpire.judge.files;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The names that a program's sources use for other files. It goes by the look of a line, in any language. */
final class Mentions {
    /** A line that imports something, in the forms that the common languages have. Go lists bare paths. */
    private static final Pattern IMPORT =
            Pattern.compile("(?m)(?:^[ \t]{0,40}(?:# ?include|import|from|package|using|uses?|(?:pub )?mod|open)\\b"
                    + "|\\b(?:require|require_relative|(?:require|include)_once|from)(?= ?[(\"'_])"
                    + "|^\t(?=\"[\\w./-]{1,200}\"$))(.{1,200})");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_-]+");

    /** The end of a quoted file name, from its last space or slash on. Pascal's directives end with a brace. */
    private static final Pattern QUOTED =
            Pattern.compile("(?<![\\p{L}\\p{N}_.+-])([\\p{L}\\p{N}_.+-]{3,255}+)[\"'`}>]");

    /** Bounds the memory that the largest sources can take. */
    private static final int MOST = 50_000;

    private final Set<String> imported = new HashSet<>();
    private final Set<String> quoted = new HashSet<>();

    void addFrom(String source) {
        for (Matcher line = IMPORT.matcher(source); imported.size() < MOST && line.find(); ) {
            List<String> words = WORD.matcher(line.group(1))
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> !word.equals("import"))
                    .toList();
            imported.addAll(words);
            for (int i = 1; i < words.size(); i++) {
                imported.add(words.get(i - 1) + "/" + words.get(i));
            }
        }
        for (Matcher name = QUOTED.matcher(source); quoted.size() < MOST && name.find(); ) {
            if (name.group(1).contains(".")) {
                quoted.add(name.group(1));
            }
        }
    }

    boolean imports(String word) {
        return imported.contains(word);
    }

    /** Whether an import reaches the path, which is relative to the folder, by way of that folder's name. */
    boolean importsThrough(String folder, String path) {
        return imported.contains(
                folder + "/" + StringUtils.substringBefore(StringUtils.substringBefore(path, '/'), '.'));
    }

    boolean quotes(SourceFile file) {
        return quoted.contains(file.name().substring(file.name().lastIndexOf(' ') + 1));
    }
}
