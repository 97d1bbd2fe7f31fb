package dev.umpire.run.resident;

import dev.umpire.run.sandbox.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;

/** The resident JVMs of one {@code Toolchain} that are between two runs. Each holds memory, so they are few. */
public final class Residents {
    /**
     * The runs that may share a JVM.
     *
     * @param family stands for one revision
     */
    public record Kind(Object family, List<String> niceness, long memoryBytes) {}

    private record Idle(Kind kind, Resident resident) {}

    private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

    private final Path scratch;

    /** The one last used comes first. */
    private final Deque<Idle> idle = new ArrayDeque<>();

    public Residents(Path scratch) {
        this.scratch = scratch;
    }

    /** The caller gives it back, or closes it. */
    public Resident take(Kind kind, Runner runner) throws IOException {
        Optional<Resident> ready = remove(one -> one.kind().equals(kind));
        return ready.isPresent() ? ready.get() : Resident.start(runner, kind.memoryBytes(), scratch, this::retire);
    }

    public void giveBack(Kind kind, Resident resident) throws IOException {
        Resident surplus = resident;
        synchronized (this) {
            if (!resident.isOld()) {
                idle.addFirst(new Idle(kind, resident));
                surplus = idle.size() > MOST_IDLE ? idle.removeLast().resident() : null;
            }
        }
        if (surplus != null) {
            surplus.close();
        }
    }

    /** One that is at work goes when it is given back. */
    private void retire(Resident old) {
        dismiss(one -> one.resident().equals(old));
    }

    public void dismissFamily(Object family) {
        dismiss(one -> one.kind().family().equals(family));
    }

    public void dismissAll() {
        dismiss(one -> true);
    }

    private void dismiss(Predicate<Idle> unwanted) {
        for (Optional<Resident> next = remove(unwanted); next.isPresent(); next = remove(unwanted)) {
            IOUtils.closeQuietly(next.get()::close);
        }
    }

    private synchronized Optional<Resident> remove(Predicate<Idle> wanted) {
        Optional<Idle> found = idle.stream().filter(wanted).findFirst();
        found.ifPresent(idle::remove);
        return found.map(Idle::resident);
    }
}
