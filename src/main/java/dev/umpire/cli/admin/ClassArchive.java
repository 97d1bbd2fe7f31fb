package dev.umpire.cli.admin;

import com.sun.management.OperatingSystemMXBean;
import dev.umpire.run.Jdk;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Makes the JVM's class-data archive, which speeds up later starts. The shell launcher has the JVM list the classes that
 * it loads, and passes the archive if there is one. The JVM itself ignores an archive that is damaged or stale.
 */
public final class ClassArchive {
    private static final String LIST_OPTION = "-XX:DumpLoadedClassList=";

    /** Making the archive takes about 700 MB of memory, and it fills about 120 MB of disk. Small machines go without. */
    private static final long LEAST_MEMORY_BYTES = 3L << 29;

    private static final long LEAST_DISK_BYTES = 1L << 30;

    private ClassArchive() {}

    /** Waits a minute first, so that it competes with no start-up work and costs a short-lived server nothing. */
    static void refreshLater() {
        CompletableFuture.delayedExecutor(Long.getLong("umpire.archive.delay", 60), TimeUnit.SECONDS)
                .execute(ClassArchive::refresh);
    }

    private static void refresh() {
        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        List<String> lists = options.stream()
                .filter(option -> option.startsWith(LIST_OPTION))
                .toList();
        // A list that the operator asked for is not ours to use.
        if (lists.size() != 1 || !lists.get(0).contains("class-archive") || options.contains("-Xshare:off")) {
            return;
        }
        Path list = Path.of(lists.get(0).substring(LIST_OPTION.length()));
        boolean inUse = Files.exists(archiveBeside(list))
                && System.getProperty("java.vm.info").contains("sharing");
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        try {
            if (!inUse && memory > LEAST_MEMORY_BYTES && list.toFile().getUsableSpace() > LEAST_DISK_BYTES) {
                create(list, System.getProperty("java.class.path"), options);
            }
        } catch (IOException e) {
            Logger.getLogger(ClassArchive.class).infof("No class archive was made to speed up the next start: %s", e);
        }
    }

    /** Archives the listed classes in a JVM of its own, which takes the heap size and flags from {@code options}. */
    public static void create(Path list, String jar, List<String> options) throws IOException {
        Path partial = Path.of(list + ".jsa");
        List<String> command = new ArrayList<>(
                List.of("nice", "-n", "19", Jdk.TOOLS.resolve("java").toString(), "-cp", jar));
        options.stream().filter(option -> option.matches("-Xmx.*|-XX:[+-].*")).forEach(command::add);
        command.addAll(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + partial));
        Process dump = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(dump::destroyForcibly));
        try {
            if (dump.onExit().join().exitValue() != 0) {
                throw new IOException("java -Xshare:dump exited with code " + dump.exitValue());
            }
            Files.move(partial, archiveBeside(list), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static Path archiveBeside(Path list) {
        return list.resolveSibling("server.jsa");
    }
}
