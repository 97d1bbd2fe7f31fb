package dev.umpire.platform.postgres;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** A folder with the server programs of one major version of PostgreSQL. */
record Binaries(Path folder, int version) {
    private static final String SETTING = "UMPIRE_POSTGRES_BIN";
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    /** Where Debian and the PostgreSQL project's RPMs keep one folder per version, off the path. */
    private static final List<Path> VERSIONED_HOMES = List.of(Path.of("/usr/lib/postgresql"), Path.of("/usr"));

    /** Picks the binaries for a cluster made by version {@code madeBy}; for a new one, the newest installed. */
    static Binaries choose(Environment environment, DataFolder data, OptionalInt madeBy)
            throws IOException, InterruptedException {
        boolean onlyBundled =
                environment.text(SETTING).filter("bundled"::equals).isPresent();
        Optional<Path> chosen = onlyBundled ? Optional.empty() : environment.path(SETTING);
        List<Binaries> found = new ArrayList<>();
        if (chosen.isPresent()) {
            found.add(at(chosen.get())
                    .orElseThrow(() -> CannotStart.badSetting(SETTING + " must be 'bundled' or a folder with initdb,"
                            + " pg_ctl and postgres of version " + Database.OLDEST_VERSION + " or later.")));
        } else if (!onlyBundled) {
            for (Path folder : installedFolders(environment)) {
                at(folder).ifPresent(found::add);
            }
        }
        Optional<Binaries> best = found.stream()
                .filter(binaries -> madeBy.isEmpty() || binaries.version() == madeBy.getAsInt())
                .max(Comparator.comparingInt(Binaries::version));
        if (best.isPresent()) {
            return best.get();
        }
        if (chosen.isEmpty() && madeBy.orElse(BundledBinaries.VERSION) == BundledBinaries.VERSION) {
            return at(BundledBinaries.unpack(data.postgresBinaries()))
                    .orElseThrow(() -> new CannotStart("The PostgreSQL that comes with Umpire does not run on this"
                            + " system, or from the data folder. Install PostgreSQL, or set UMPIRE_DB_URL."));
        }
        throw new CannotStart("The database in " + data.postgres() + " was made by PostgreSQL " + madeBy.orElseThrow()
                + ", and only that major version can open it. Install it, or set " + SETTING + " to its bin folder."
                + " Nothing was changed.");
    }

    Path program(String name) {
        return program(folder, name);
    }

    private static Path program(Path folder, String name) {
        return folder.resolve(SystemUtils.IS_OS_WINDOWS ? name + ".exe" : name);
    }

    private static Set<Path> installedFolders(Environment environment) throws IOException {
        List<Path> folders = new ArrayList<>();
        Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.text("PATH").orElse(""))
                .map(File::new)
                .filter(File::isDirectory)
                .forEach(folder -> folders.add(folder.toPath()));
        for (Path home : VERSIONED_HOMES) {
            if (Files.isDirectory(home)) {
                try (Stream<Path> versions = Files.list(home)) {
                    versions.forEach(version -> folders.add(version.resolve("bin")));
                }
            }
        }
        Set<Path> real = new LinkedHashSet<>();
        for (Path folder : folders) {
            if (Files.isExecutable(program(folder, "postgres"))) {
                real.add(program(folder, "postgres").toRealPath().getParent());
            }
        }
        return real;
    }

    /** Empty unless the folder holds all three programs, of a version that will do, and they run. */
    private static Optional<Binaries> at(Path folder) throws IOException, InterruptedException {
        if (!Stream.of("initdb", "pg_ctl", "postgres").allMatch(name -> Files.isExecutable(program(folder, name)))) {
            return Optional.empty();
        }
        Matcher version = VERSION.matcher(
                CommandResult.tryToRun(List.of(program(folder, "postgres").toString(), "--version"))
                        .output());
        return version.find() && Integer.parseInt(version.group(1)) >= Database.OLDEST_VERSION
                ? Optional.of(new Binaries(folder, Integer.parseInt(version.group(1))))
                : Optional.empty();
    }
}
