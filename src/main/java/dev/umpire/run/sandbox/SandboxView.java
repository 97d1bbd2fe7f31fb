package dev.umpire.run.sandbox;

import dev.umpire.run.Folders;
import dev.umpire.run.Limits;
import dev.umpire.run.Run;
import dev.umpire.run.Tools;
import dev.umpire.run.process.Launch;
import dev.umpire.run.process.Proc;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The file system of one run in the sandbox. All that comes from the machine is read-only. All that can be written is
 * in two memory file systems of fixed sizes, for files and for shared memory, which go with the run.
 */
final class SandboxView {
    /** Goes by the effective user id, since root may have any name. */
    static final boolean IS_ROOT =
            Proc.read(Proc.ROOT.resolve("self/status")).matches("(?s).*\nUid:\\s+\\d+\\s+0\\s.*");

    private static final String BOX = "/box";
    private static final String PROGRAM = BOX + "/program";
    private static final String WORK = BOX + "/work";
    private static final String INPUT = BOX + "/input";
    private static final String GIVEN = BOX + "/given";
    private static final String CACHE = "/cache";
    private static final String FEEDBACK = BOX + "/feedback";
    private static final String TMP = BOX + "/tmp";

    /** Room beyond the memory limit, so that a program that fills its shared memory has passed that limit. */
    private static final long SPARE_SHARED_BYTES = 1 << 20;

    static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

    private final Run run;
    private final SystemMounts system;

    /** Maps each path inside the sandbox to the run's file or folder on the machine. */
    private final Map<String, Path> own = new LinkedHashMap<>();

    SandboxView(Run run, List<Path> hidden) throws IOException {
        this.run = run;
        Tools tools = run.program().tools();
        this.system = new SystemMounts(tools.mounts(), hidden);
        Optional.ofNullable(tools.cache()).ifPresent(cache -> own.put(CACHE, cache));
        own.put(run.isBuild() ? GIVEN : PROGRAM, run.program().folder());
        Optional.ofNullable(run.input()).ifPresent(input -> own.put(INPUT, input));
        Optional.ofNullable(run.extras()).ifPresent(extras -> own.put(BOX + "/extras", extras.folder()));
        for (int i = 0; i < run.readable().size(); i++) {
            own.put(readable(i), run.readable().get(i));
        }
    }

    /** The path inside the sandbox of the run's readable file with this index. */
    static String readable(int index) {
        return BOX + "/file" + index;
    }

    /** The input's path inside the sandbox, or "" if the run has no input. */
    String input() {
        return run.input() == null ? "" : INPUT;
    }

    /** The folder that is copied into the working folder, or "" if there is none. */
    String given() {
        return run.isBuild() || run.program().editsFiles() ? GIVEN : "";
    }

    /** The folder whose changes are kept, or "" if there is none. */
    String kept() {
        if (run.isBuild()) {
            return PROGRAM;
        }
        return run.writable() == null ? "" : FEEDBACK;
    }

    /** Rewrites the paths on the machine in an argument, also in an option or a list, to those inside the sandbox. */
    String translate(String word) {
        Map<String, Path> places = new LinkedHashMap<>();
        Optional.ofNullable(run.writable()).ifPresent(folder -> places.put(kept(), folder));
        places.putAll(own);
        return translate(word, places);
    }

    /** Each key of {@code places} is a path inside the sandbox, for that path on the machine. */
    static String translate(String word, Map<String, Path> places) {
        for (Map.Entry<String, Path> place : places.entrySet()) {
            String outside = place.getValue().toString();
            if (word.contains(outside)) {
                word = word.replaceAll("(?<=^|[=:,]|^-\\w)" + Pattern.quote(outside) + "(?=$|[/:,])", place.getKey());
            }
        }
        return word;
    }

    /** The arguments for the bubblewrap that confines the program. */
    List<String> mounts() throws IOException {
        List<String> arguments = new ArrayList<>();
        arguments.addAll(List.of("--proc", "/proc"));
        arguments.addAll(devices());
        arguments.addAll(List.of("--size", Long.toString(Limits.DISK_BYTES), "--tmpfs", BOX));
        arguments.addAll(List.of("--dir", TMP, "--symlink", TMP, "/tmp", "--dir", WORK));
        long shared = run.enforcedLimits().memoryBytes() + SPARE_SHARED_BYTES;
        arguments.addAll(List.of("--size", Long.toString(shared), "--tmpfs", Launch.SHARED_MEMORY));
        arguments.addAll(system.confining(Path.of(TMP), IS_ROOT));
        // Root's first bubblewrap has already put them in their places.
        own.forEach((inside, outside) ->
                arguments.addAll(List.of("--ro-bind", IS_ROOT ? inside : outside.toString(), inside)));
        if (!kept().isEmpty()) {
            arguments.addAll(List.of("--dir", kept()));
        }
        if (!run.isBuild()) {
            String links = given().isEmpty() ? WORK : GIVEN;
            arguments.addAll(List.of("--dir", links));
            run.workingFiles()
                    .forEach((name, file) ->
                            arguments.addAll(List.of("--symlink", translate(file.toString()), links + "/" + name)));
        }
        arguments.addAll(List.of("--remount-ro", "/"));
        arguments.addAll(List.of("--chdir", run.isBuild() ? PROGRAM : WORK));
        return arguments;
    }

    /** Bubblewrap's own /dev has a /dev/shm of no fixed size. Python's locks and shared memory live there. */
    private static List<String> devices() {
        List<String> arguments =
                new ArrayList<>(List.of("--dir", "/dev", "--symlink", Launch.SHARED_MEMORY, "/dev/shm"));
        for (String device : List.of("null", "zero", "full", "random", "urandom")) {
            arguments.addAll(List.of("--dev-bind", "/dev/" + device, "/dev/" + device));
        }
        Map.of("fd", "fd", "stdin", "fd/0", "stdout", "fd/1", "stderr", "fd/2")
                .forEach((name, target) ->
                        arguments.addAll(List.of("--symlink", "/proc/self/" + target, "/dev/" + name)));
        return arguments;
    }

    /** The arguments for root's first bubblewrap, which puts the files where any user can reach them. */
    List<String> gatheringMounts() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--bind", "/proc", "/proc", "--dev-bind", "/dev", "/dev"));
        arguments.addAll(List.of("--dir", "/tmp", "--dir", BOX));
        arguments.addAll(system.gathering());
        for (Map.Entry<String, Path> place : own.entrySet()) {
            Folders.makeReadableByAll(place.getValue());
            arguments.addAll(List.of("--ro-bind", place.getValue().toString(), place.getKey()));
        }
        return arguments;
    }
}
