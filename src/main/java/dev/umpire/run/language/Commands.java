package dev.umpire.run.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.run.Program;
import dev.umpire.run.Tools;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.language.family.Support;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Fills in a language's commands, for a program in {@code folder}.
 *
 * @param name what messages call the program
 * @param cache the language's cache; null while it has none
 */
public record Commands(
        Language language,
        String name,
        Path folder,
        @Nullable Path cache) {
    private static final String CACHE = "cache";

    /** Prints the version of the language's tools. */
    public Program version() {
        return program(language.description().version(), values());
    }

    /** Writes the files from which the language's cache is made, and returns the command that makes it. */
    public Program fillCache() throws IOException {
        Description.Cache wanted = requireNonNull(language.description().cache());
        write(wanted.files());
        return program(wanted.fill(), values());
    }

    public static boolean hasCache(Language language) {
        return language.description().cache() != null;
    }

    /** Adds the helper files that the sources need to their folder, and returns the command that compiles them. */
    public Program compile(Sources sources, long memoryBytes) throws IOException {
        write(language.description().files());
        Placeholders values = values(sources, memoryBytes);
        language.family().support().prepare(values, folder, sources.files());
        return program(language.description().compile(), values);
    }

    /** Returns the program that has been compiled in the folder. */
    public Program run(Sources sources, long memoryBytes) throws BuildFailure, IOException {
        Placeholders values = values(sources, memoryBytes);
        Support support = language.family().support();
        String start = support.addForRunning(values, folder, sources);
        Program program = program(language.description().run(), values);
        Description.Memory memory = language.description().memory();
        long runtimeBytes = ((long) memory.runtimeMib() << 20) + Math.round(memory.runtimeShare() * memoryBytes);
        return new Program(
                name,
                folder,
                program.command(),
                program.tools(),
                runtimeBytes,
                support.staticBytes(program.command()),
                false,
                sources.entry() == null ? start : null);
    }

    private void write(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            FileUtils.writeStringToFile(folder.resolve(file.getKey()).toFile(), file.getValue(), UTF_8);
        }
    }

    private Placeholders values() {
        Placeholders values = new Placeholders()
                .set("folder", folder.toString())
                .set(CACHE, cache == null ? List.of() : List.of(cache.toString()));
        language.family().support().addForBuilding(values);
        return values;
    }

    private Placeholders values(Sources sources, long memoryBytes) {
        long allowed = Math.max(memoryBytes, language.cost().leastMemoryBytes());
        String main = asWord(sources.main());
        return values().set(
                        "sources",
                        sources.files().stream().map(Commands::asWord).toList())
                .set("main", main)
                .set("main_stem", FilenameUtils.removeExtension(main))
                .set("memory_mib", Long.toString(allowed >> 20))
                .set("memory_kib", Long.toString(allowed >> 10));
    }

    /** A compiler would take a name that starts with - or @ for an option, or for a file of options. */
    private static String asWord(String file) {
        return Strings.CS.startsWithAny(file, "-", "@", "+") ? "./" + file : file;
    }

    private Program program(Command command, Placeholders values) {
        Map<String, String> environment = new TreeMap<>();
        Map<String, String> written = language.description().environment();
        written.forEach((variable, value) ->
                values.fill(value).stream().findFirst().ifPresent(filled -> environment.put(variable, filled)));
        boolean usesCache = command.uses(CACHE) || new Command(List.copyOf(written.values())).uses(CACHE);
        Tools tools = new Tools(
                language.mounts(),
                language.path(),
                List.of(),
                environment,
                usesCache ? cache : null,
                language.outOfMemory());
        return new Program(name, folder, command.filledWith(values), tools);
    }
}
