package dev.umpire.run;

import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program needs of the machine, beyond the system's own folders.
 *
 * @param mounts files and folders that it may read
 * @param path folders of programs that go before the system's
 * @param laterPath those that go after
 * @param cache its language's cache, which it may read
 * @param outOfMemory a regular expression for what its runtime says when it is refused memory
 */
public record Tools(
        List<Path> mounts,
        List<String> path,
        List<String> laterPath,
        Map<String, String> environment,
        @Nullable Path cache,
        String outOfMemory) {
    /** Programs look for this variable, to read files at home and standard input here. */
    private static final String ONLINE_JUDGE = "ONLINE_JUDGE";

    /** Nothing but the system's own folders. */
    public static final Tools NONE = new Tools(List.of(), List.of(), List.of(), Map.of(), null, "(?!)");

    /** A package's own program may start a program in any language. */
    public Tools withAllLanguages() {
        Set<Path> allMounts = new LinkedHashSet<>(mounts);
        Set<String> allPaths = new LinkedHashSet<>(laterPath);
        Set<String> messages = new LinkedHashSet<>(List.of(outOfMemory));
        for (Language language : Languages.all()) {
            allMounts.addAll(language.mounts());
            allPaths.addAll(language.path());
            messages.add(language.outOfMemory());
        }
        String any = "(?:" + String.join(")|(?:", messages) + ")";
        return new Tools(List.copyOf(allMounts), path, List.copyOf(allPaths), environment, cache, any);
    }

    /** The program's whole environment. The JDK is on its path, since it need not be on the system's. */
    public Map<String, String> variables(String systemPath) {
        Map<String, String> variables = new TreeMap<>(Map.of("LANG", "C.UTF-8", ONLINE_JUDGE, "1"));
        variables.put(
                "PATH",
                Stream.of(path, List.of(Jdk.TOOLS.toString(), systemPath), laterPath)
                        .flatMap(List::stream)
                        .collect(Collectors.joining(File.pathSeparator)));
        variables.putAll(environment);
        return variables;
    }

    /** A runtime that is refused memory says so and exits, without ever having used more than the limit. */
    public boolean saysOutOfMemory(String errors) {
        return Pattern.compile(outOfMemory).matcher(errors).find();
    }
}
