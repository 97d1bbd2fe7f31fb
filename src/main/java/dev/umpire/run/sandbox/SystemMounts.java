package dev.umpire.run.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a sandbox shows of the machine, read-only: the system's folders and a language's, less the hidden folders. */
final class SystemMounts {
    private static final Path TMP = Path.of("/tmp");
    private static final Path ETC = Path.of("/etc");
    private static final List<Path> SYSTEM = paths("/usr", "/bin", "/sbin", "/lib", "/lib64");

    /** The entries of /etc that most programs need. */
    private static final List<Path> SETTINGS = paths("/etc/alternatives", "/etc/ld.so.cache");

    /** The sandbox has its own, so nothing is mounted at or under them. */
    private static final List<Path> RESERVED = paths("/proc", "/dev", "/box");

    /** On most systems /bin and /lib are links into /usr, and a link costs less than a mount. */
    private final List<Path> links = new ArrayList<>();

    /** Maps each place to the real path of what is mounted there. Parents come first. */
    private final NavigableMap<Path, Path> shown = new TreeMap<>();

    /** The places where a hidden folder would be seen. */
    private final NavigableSet<Path> covered = new TreeSet<>();

    SystemMounts(List<Path> wanted, List<Path> hidden) throws IOException {
        List<Path> secrets = new ArrayList<>();
        for (Path folder : hidden) {
            if (Files.isDirectory(folder)) {
                secrets.add(folder.toRealPath());
            }
        }
        NavigableMap<Path, Path> places = new TreeMap<>();
        for (Path path :
                Stream.of(SYSTEM, SETTINGS, wanted).flatMap(List::stream).toList()) {
            if (SYSTEM.contains(path) && Files.isSymbolicLink(path)) {
                links.add(path);
            } else if (Files.exists(path)) {
                // A toolchain that is reached by a link may know itself by either name.
                Path real = path.toRealPath();
                places.put(path, real);
                places.put(real, real);
            }
        }
        places.forEach((place, real) -> {
            if (isFree(real) && isFree(place) && !isSeen(place)) {
                show(place, real, secrets);
            }
        });
    }

    private static List<Path> paths(String... names) {
        return Stream.of(names).map(Path::of).toList();
    }

    private static boolean isFree(Path place) {
        return !TMP.startsWith(place) && RESERVED.stream().noneMatch(place::startsWith);
    }

    /** Whether the nearest thing above the place is a mount or a link, and not a hidden folder. */
    private boolean isSeen(Path place) {
        for (Path above = place; above != null; above = above.getParent()) {
            if (covered.contains(above)) {
                return above.equals(place);
            }
            if (shown.containsKey(above) || links.contains(above)) {
                return true;
            }
        }
        return false;
    }

    private void show(Path place, Path real, List<Path> secrets) {
        if (secrets.contains(real)) {
            return;
        }
        shown.put(place, real);
        secrets.stream()
                .filter(secret -> secret.startsWith(real))
                .map(secret -> place.resolve(real.relativize(secret)))
                .forEach(covered::add);
    }

    /**
     * The arguments for the bubblewrap that confines the program.
     *
     * @param tmp the writable folder to which /tmp leads
     * @param isGathered whether it starts among the {@link #gathering} mounts, where the folders are hidden already
     */
    List<String> confining(Path tmp, boolean isGathered) throws IOException {
        UnaryOperator<Path> inside = place -> place.startsWith(TMP) ? tmp.resolve(TMP.relativize(place)) : place;
        NavigableSet<Path> empty = new TreeSet<>(isGathered ? Set.of() : covered);
        // The folders that lead to a mount under /tmp must not be writable, or a run could leave files in them unseen.
        shown.keySet().stream()
                .filter(place -> place.startsWith(TMP))
                .map(place -> TMP.resolve(place.getName(1)))
                .filter(top -> !shown.containsKey(top))
                .forEach(empty::add);
        return arguments(shown.navigableKeySet(), empty, inside);
    }

    /** The arguments for root's first bubblewrap. No program sees its /etc, so one mount stands in for many. */
    List<String> gathering() throws IOException {
        NavigableSet<Path> places = new TreeSet<>(shown.keySet());
        if (shown.entrySet().stream()
                .noneMatch(one -> one.getKey().startsWith(ETC) && !isPlainEntryOfEtc(one.getKey(), one.getValue()))) {
            places.removeIf(place -> place.startsWith(ETC));
            places.add(ETC);
        }
        return arguments(places, covered, UnaryOperator.identity());
    }

    private static boolean isPlainEntryOfEtc(Path place, Path real) {
        return place.equals(real) && ETC.equals(place.getParent());
    }

    private List<String> arguments(NavigableSet<Path> mounted, NavigableSet<Path> empty, UnaryOperator<Path> inside)
            throws IOException {
        List<String> arguments = new ArrayList<>();
        for (Path link : new TreeSet<>(links)) {
            arguments.addAll(List.of("--symlink", Files.readSymbolicLink(link).toString(), link.toString()));
        }
        NavigableSet<Path> places = new TreeSet<>(mounted);
        places.addAll(empty);
        for (Path place : places) {
            Path target = inside.apply(place);
            // Left to itself, bubblewrap makes parents that only their owner can enter.
            arguments.addAll(List.of("--dir", String.valueOf(target.getParent())));
            arguments.addAll(
                    empty.contains(place)
                            ? List.of("--tmpfs", target.toString())
                            : List.of("--ro-bind", place.toString(), target.toString()));
        }
        empty.forEach(place ->
                arguments.addAll(List.of("--remount-ro", inside.apply(place).toString())));
        return arguments;
    }
}
