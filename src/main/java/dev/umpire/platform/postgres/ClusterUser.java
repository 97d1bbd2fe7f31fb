package dev.umpire.platform.postgres;

import dev.umpire.platform.CannotStart;
import dev.umpire.platform.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who runs PostgreSQL, which refuses to run as root.
 *
 * @param prefix what to put before a command to run it as that user
 * @param owner who must own the cluster's files; null when the server is not root, and so owns them itself
 */
record ClusterUser(List<String> prefix, @Nullable Ids owner) {
    record Ids(int user, int group) {}

    private static final Ids ROOT = new Ids(0, 0);
    private static final Ids NOBODY = new Ids(65_534, 65_534);

    /**
     * Root hands over to an unprivileged account. Where that cannot reach the data folder, as under root's home, a user
     * namespace lets PostgreSQL keep root's files without root's name or capabilities.
     */
    static ClusterUser choose(DataFolder data, Binaries binaries) throws IOException, InterruptedException {
        if (!DataFolder.isRoot()) {
            return new ClusterUser(List.of(), null);
        }
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(data.root());
        permissions.add(PosixFilePermission.OTHERS_EXECUTE);
        Files.setPosixFilePermissions(data.root(), permissions);

        Ids ids = ownerOf(data.postgres()).user() == 0 ? serviceAccount() : ownerOf(data.postgres());
        List<ClusterUser> ways = List.of(
                new ClusterUser(
                        List.of("setpriv", "--reuid=" + ids.user(), "--regid=" + ids.group(), "--clear-groups"), ids),
                new ClusterUser(
                        List.of("unshare", "--user", "--map-user=" + ids.user(), "--map-group=" + ids.group()), ROOT));
        for (ClusterUser way : ways) {
            if (way.run(List.of("test", "-d", data.postgres().toString())).succeeded()
                    && way.run(List.of(binaries.program("pg_ctl").toString(), "--version"))
                            .succeeded()) {
                return way;
            }
        }
        throw new CannotStart("PostgreSQL does not run as root, and no other user can be made to reach " + data.root()
                + " and " + binaries.folder() + ". Run Umpire as an ordinary user; or install util-linux and set"
                + " UMPIRE_DATA to a folder whose parents everybody may enter, such as /var/lib/umpire.");
    }

    CommandResult run(List<String> command) throws IOException, InterruptedException {
        return CommandResult.tryToRun(
                Stream.concat(prefix.stream(), command.stream()).toList());
    }

    /** Gives this user {@code path} and all under it. The top goes last, so an interrupted run is repeated. */
    void own(Path path) throws IOException {
        if (owner == null || ownerOf(path).equals(owner)) {
            return;
        }
        try (Stream<Path> all = Files.walk(path)) {
            for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.setAttribute(file, "unix:gid", owner.group(), LinkOption.NOFOLLOW_LINKS);
                Files.setAttribute(file, "unix:uid", owner.user(), LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    private static Ids ownerOf(Path path) throws IOException {
        return new Ids((int) Files.getAttribute(path, "unix:uid"), (int) Files.getAttribute(path, "unix:gid"));
    }

    private static Ids serviceAccount() throws IOException, InterruptedException {
        for (String name : List.of("umpire", "postgres")) {
            CommandResult user = CommandResult.tryToRun(List.of("id", "-u", name));
            if (user.succeeded()) {
                CommandResult group = CommandResult.tryToRun(List.of("id", "-g", name));
                return new Ids(Integer.parseInt(user.output()), Integer.parseInt(group.output()));
            }
        }
        return NOBODY;
    }
}
