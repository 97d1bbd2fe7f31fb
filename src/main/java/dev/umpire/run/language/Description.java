package dev.umpire.run.language;

import dev.umpire.run.fault.CrashSigns;
import dev.umpire.run.language.family.Family;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The keys of a language's file, as docs/operating/languages.md explains them. */
record Description(
        String name,
        List<String> endings,
        List<String> headers,
        boolean offered,
        List<String> install,
        Command version,
        String editor,
        double timeFactor,
        Family family,
        List<String> mounts,
        List<String> path,
        Map<String, String> environment,
        Map<String, String> files,
        Main main,
        @Nullable Cache cache,
        Command compile,
        Command run,
        Memory memory,
        Speed speed,
        CrashSigns crashes,
        Language.SelfTest selfTest) {
    private static final double LEAST_FACTOR = 0.1;
    private static final double MOST_FACTOR = 100;

    /** How to tell the file at which a program starts. */
    record Main(List<String> names, Pattern pattern) {}

    record Cache(Map<String, String> files, Command fill) {}

    record Memory(int runtimeMib, double runtimeShare, int leastMib, Pattern exhausted) {}

    record Speed(int startMs, double slowness) {}

    Description {
        require(!name.isBlank(), "name must not be empty");
        require(!endings.isEmpty(), "endings must not be empty");
        require(
                Stream.concat(endings.stream(), headers.stream()).allMatch(ending -> ending.matches("\\.[\\w+]+")),
                "an ending is a dot and letters, such as .py");
        require(timeFactor >= LEAST_FACTOR && timeFactor <= MOST_FACTOR, "time_factor must be from 0.1 to 100");
        require(
                Stream.concat(mounts.stream(), path.stream())
                        .allMatch(place -> place.matches("/[^/].*|\\{java_home}.*|\\w:.+")),
                "mounts and path take whole paths, such as /opt/conda");
        require(
                Stream.concat(files.keySet().stream(), Stream.of(selfTest.file()))
                                .allMatch(Description::staysInside)
                        && (cache == null || cache.files().keySet().stream().allMatch(Description::staysInside)),
                "a name in files must stay inside the program's folder");
        require(
                endings.stream().anyMatch(selfTest.file()::endsWith),
                "the name of self_test's file must have one of the endings");
    }

    private static boolean staysInside(String file) {
        return FilenameUtils.getPrefixLength(file) == 0 && FilenameUtils.normalize(file) != null;
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new IllegalArgumentException(rule);
        }
    }
}
