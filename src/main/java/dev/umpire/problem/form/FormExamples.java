package dev.umpire.problem.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.Outcome;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Scratch;
import dev.umpire.problem.Toolchains;
import dev.umpire.run.Ending;
import dev.umpire.run.Limits;
import dev.umpire.run.Program;
import dev.umpire.run.Run;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Builder;
import dev.umpire.run.build.Source;
import dev.umpire.run.build.Toolchain;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Shows an author, while they type, what their description makes and what their reference answers. It stores nothing.
 * The work is done on the node that gets the request, so it has tight limits and leaves half of the cores alone.
 */
@Singleton
public final class FormExamples {
    /**
     * What a form gives so far.
     *
     * @param mistakes if there are any, there are no examples
     * @param failure why answers are missing; null if all are there, or there is no reference yet
     */
    public record Examples(
            List<FormMistake> mistakes,
            List<Example> examples,
            @Nullable String failure) {}

    /**
     * A small input.
     *
     * @param part the position, from 1, of the part whose rules it meets; null for the problem's own rules
     * @param answer null if the reference gave none
     */
    public record Example(
            @Nullable Integer part, String input, @Nullable String answer) {}

    private static final Limits OF_COMPILERS = Limits.of(Duration.ofSeconds(20), 1L << 30, 64 << 20);
    private static final Limits OF_A_RUN = Limits.of(Duration.ofSeconds(3), 512L << 20, 1 << 20);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);
    private static final int LONGEST_SHOWN = 2000;

    private final Semaphore turns =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);
    private final Toolchains toolchains;
    private final DataFolder data;
    private final RateLimit rate;

    FormExamples(Toolchains toolchains, DataFolder data, RateLimits limits) {
        this.toolchains = toolchains;
        this.data = data;
        this.rate = limits.create("examples for this account", 120, Duration.ofSeconds(1));
    }

    /** Refuses what can be refused before the form is read. */
    public void admit(Caller caller) {
        caller.requireInstructor("try a description");
        rate.take(caller.username());
    }

    /** Call {@link #admit} first. */
    public Examples of(SimpleProblem form) throws IOException {
        try {
            if (!turns.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw Refusal.unavailable(
                        "The server is busy with other examples. Try again in a moment.", Duration.ofSeconds(2));
            }
            try {
                return make(form);
            } finally {
                turns.release();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable("The server is stopping.", Duration.ofSeconds(5));
        }
    }

    private Examples make(SimpleProblem form) throws IOException, InterruptedException {
        List<Example> examples;
        try {
            examples = FormDescription.examples(form);
        } catch (InvalidDescription e) {
            return new Examples(e.mistakes().stream().map(FormMistake::of).toList(), List.of(), null);
        }
        String failure = examples.isEmpty() || !SimpleProblem.isGiven(form.reference())
                ? null
                : addAnswers(examples, ProgramFile.of("reference", "Solution", form.reference()));
        return new Examples(
                List.of(),
                examples.stream()
                        .map(one -> new Example(
                                one.part(), StringUtils.abbreviate(one.input(), "…", LONGEST_SHOWN), one.answer()))
                        .toList(),
                failure);
    }

    /** Answers the examples in place, up to the first on which the reference fails. Returns that failure, or null. */
    private @Nullable String addAnswers(List<Example> examples, ProgramFile reference)
            throws IOException, InterruptedException {
        Toolchain sandbox = toolchains.sandboxed();
        Optional<String> defect = sandbox.defect();
        if (defect.isPresent()) {
            return "This server cannot run programs, so tell its admin. " + defect.get();
        }
        try (Scratch scratch = Scratch.in(data)) {
            Path folder = scratch.folder().toAbsolutePath();
            Source source = new Source(
                    reference.name(),
                    Files.write(
                            folder.resolve(reference.name()), reference.source().getBytes(UTF_8)));
            Program program = new Builder(folder.resolve("built"), sandbox, OF_COMPILERS, UnaryOperator.identity())
                    .buildOnce(source, OF_A_RUN.memoryBytes());
            for (int i = 0; i < examples.size(); i++) {
                Example example = examples.get(i);
                Path output = folder.resolve("output");
                Ending ending = sandbox.runner()
                        .run(new Run(
                                program,
                                Files.writeString(folder.resolve("input"), example.input()),
                                output,
                                OF_A_RUN));
                if (!ending.exitedWith(0) || Files.size(output) == 0) {
                    return Outcome.readable("On example " + (i + 1) + ", the reference solver "
                            + (ending.exitedWith(0) ? "printed nothing." : ending.description()));
                }
                String answer = Bytes.of(output).decoded().head(4 * LONGEST_SHOWN + 4, UTF_8);
                examples.set(
                        i,
                        new Example(
                                example.part(), example.input(), StringUtils.abbreviate(answer, "…", LONGEST_SHOWN)));
            }
            return null;
        } catch (BuildFailure e) {
            return Outcome.readable("The reference solver cannot be built. " + e.getMessage());
        }
    }
}
