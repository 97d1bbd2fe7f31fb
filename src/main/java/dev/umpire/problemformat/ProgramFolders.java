package dev.umpire.problemformat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Finds the programs in a folder that holds several. */
public final class ProgramFolders {
    private static final Pattern NO_PROGRAM =
            Pattern.compile("(?i)readme.*|makefile|.*\\.(h|hpp|md|txt|bin|exe|o|out|class|pyc|ya?ml|json|bak|pdf)");

    private ProgramFolders() {}

    public static List<String> programsIn(PackageFiles files, String folder) throws IOException {
        List<String> programs = new ArrayList<>();
        for (String path : files.list(folder)) {
            if (files.isFolder(path)
                    || !NO_PROGRAM.matcher(FilenameUtils.getName(path)).matches()) {
                programs.add(path);
            } else {
                files.findings()
                        .warning(path, "This is no program, and is ignored. A program of several files is a folder.");
            }
        }
        return List.copyOf(programs);
    }
}
