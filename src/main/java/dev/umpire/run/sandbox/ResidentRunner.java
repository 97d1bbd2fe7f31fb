package dev.umpire.run.sandbox;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.umpire.run.Ending;
import dev.umpire.run.Run;
import dev.umpire.run.build.Toolchain;
import dev.umpire.run.process.Launch;
import dev.umpire.run.resident.JavaCall;
import dev.umpire.run.resident.PureClasses;
import dev.umpire.run.resident.Resident;
import dev.umpire.run.resident.Residents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs the short Java programs of one revision in {@link Resident} JVMs, since starting a JVM costs many times what
 * they do. Any other run gets a process of its own, and so does any that ends oddly, from its start: a crash or a
 * passed limit is always that of a real process.
 *
 * <p>It is not for a run that is being timed, nor for a student's program. It may serve several threads.
 */
public final class ResidentRunner extends Runner {
    /** A program that has needed a process is likely to need the next one too. */
    private static final Duration UNFIT_FOR = Duration.ofMinutes(1);

    /** What is known of one revision's programs, by their folders. */
    private static final class Family {
        final Map<Path, Optional<Map<String, byte[]>>> classes = new ConcurrentHashMap<>();
        final Cache<Path, Boolean> unfit =
                Caffeine.newBuilder().expireAfterWrite(UNFIT_FOR).build();
    }

    private final Runner runner;
    private final Residents residents;
    private final Family family;

    /** It shares no JVM with any other but those that come from {@link #inBackground}. */
    public ResidentRunner(Toolchain toolchain) {
        this(toolchain.runner(), toolchain.residents(), new Family());
    }

    private ResidentRunner(Runner runner, Residents residents, Family family) {
        super(false);
        this.runner = runner;
        this.residents = residents;
        this.family = family;
    }

    @Override
    public ResidentRunner inBackground() {
        return new ResidentRunner(runner.inBackground(), residents, family);
    }

    @Override
    public Launch prepare(Run run, Path folder) throws IOException {
        return runner.prepare(run, folder);
    }

    @Override
    public Ending run(Run run) throws IOException, InterruptedException {
        Optional<Ending> ending = inResident(run);
        return ending.isPresent() ? ending.get() : runner.run(run);
    }

    /** Empty when the run needs a process. */
    public Optional<Ending> inResident(Run run) throws IOException, InterruptedException {
        Path program = run.program().folder();
        if (family.unfit.getIfPresent(program) != null
                || (run.input() != null && Files.size(run.input()) > Resident.MOST_BYTES)) {
            return Optional.empty();
        }
        Optional<JavaCall> call = JavaCall.of(run);
        Optional<Map<String, byte[]>> classes = call.isEmpty() ? Optional.empty() : classesIn(program);
        if (classes.isEmpty()) {
            return Optional.empty();
        }
        Residents.Kind kind =
                new Residents.Kind(family, runner.niceness(), run.limits().memoryBytes());
        Resident resident = residents.take(kind, runner);
        Optional<Ending> ending = Optional.empty();
        try {
            ending = resident.run(run, call.orElseThrow(), classes.get());
        } finally {
            if (ending.isPresent()) {
                residents.giveBack(kind, resident);
            } else {
                family.unfit.put(program, true);
                resident.close();
            }
        }
        return ending;
    }

    private Optional<Map<String, byte[]>> classesIn(Path program) throws IOException {
        if (!family.classes.containsKey(program)) {
            family.classes.put(program, PureClasses.in(program));
        }
        return requireNonNull(family.classes.get(program));
    }

    /** Ends its idle JVMs now, and not within half a minute. */
    public void dismiss() {
        residents.dismissFamily(family);
    }
}
