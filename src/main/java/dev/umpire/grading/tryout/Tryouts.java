package dev.umpire.grading.tryout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.ContestLanguages;
import dev.umpire.grading.counterexample.CounterexampleView;
import dev.umpire.grading.counterexample.Counterexamples;
import dev.umpire.grading.failedcase.FailedCases;
import dev.umpire.grading.program.Programs;
import dev.umpire.grading.program.SentCode;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.RateLimit;
import dev.umpire.platform.RateLimits;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.Waiting;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.problem.AvailableLanguages;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.problemformat.Timing;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs a program on its author's own input, or on a counterexample that they have been shown. */
@Singleton
public final class Tryouts {
    public static final int LARGEST_INPUT = 256 << 10;

    static final String INTERACTIVE =
            "This problem is interactive: a program talks to the judge, and has no input to be run on.";

    /** How long a request waits for a worker and the compiler. The program's time limit is added. */
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    private static final Duration RETRY_AFTER = Duration.ofSeconds(10);

    /** A program, and where it could be submitted. */
    public record Draft(Programs.Destination destination, SentCode code) {}

    /** The problem that a draft is for, and the contest that takes it, which is null for practice. */
    private record Admitted(Outline problem, Admissions.@Nullable Admission admission) {}

    private final Programs programs;
    private final Problems problems;
    private final Submissions submissions;
    private final Counterexamples counterexamples;
    private final AvailableLanguages languages;
    private final Jobs jobs;
    private final TryoutJob job;
    private final Waiting waiting;
    private final InstantSource clock;
    private final RateLimit rate;

    Tryouts(
            Programs programs,
            Problems problems,
            Submissions submissions,
            Counterexamples counterexamples,
            AvailableLanguages languages,
            Jobs jobs,
            TryoutJob job,
            Waiting waiting,
            InstantSource clock,
            RateLimits limits) {
        this.programs = programs;
        this.problems = problems;
        this.submissions = submissions;
        this.counterexamples = counterexamples;
        this.languages = languages;
        this.jobs = jobs;
        this.job = job;
        this.waiting = waiting;
        this.clock = clock;
        this.rate = limits.create("tryouts for this account", 30, Duration.ofSeconds(5));
    }

    /** Whether the problem is not known to be interactive. Only a worker has the package, and can be sure. */
    public static boolean areOfferedBy(Outline problem) {
        return problem.takesPrograms()
                && !problem.isGame()
                && problem.samples().stream().allMatch(sample -> sample.interaction() == null);
    }

    public static Refusal inputTooLarge() {
        return Refusal.tooLarge("The input", LARGEST_INPUT);
    }

    /** The program gets the input as a test case would have it: in UTF-8, with an LF after every line. */
    public CompletableFuture<TryoutView> onOwnInput(Caller caller, Draft draft, Bytes input) throws IOException {
        Admitted admitted = admit(caller, draft.destination());
        String text = input.decoded().head(LARGEST_INPUT + 1, ISO_8859_1);
        if (text.length() > LARGEST_INPUT) {
            throw inputTooLarge();
        }
        byte[] lines = (text.isEmpty() || text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1);
        return run(caller, admitted, admitted.problem(), draft, Bytes.of(lines), null);
    }

    /** The revision that judged the submission also judges here, since the stored answer is that revision's. */
    public CompletableFuture<TryoutView> onCounterexample(Caller caller, Draft draft, long submissionId)
            throws IOException {
        Admitted admitted = admit(caller, draft.destination());
        Outline problem = admitted.problem();
        Submission submission = submissions.stored(caller, submissionId);
        if (submission.placement.problemId() != problem.problemId()) {
            throw Refusal.invalidField(
                    "counterexample", "names submission " + submissionId + ", which is not to " + problem.slug() + ".");
        }
        CounterexampleView shown = counterexamples.get(caller, submissionId);
        String input = shown.input();
        String expected = shown.expected();
        if (input == null || expected == null) {
            throw Refusal.wrongState("Submission " + submissionId + " has no counterexample that you may see now.");
        }
        Judgement judgement =
                Transactions.call(() -> Judgement.currentOf(submissionId).orElseThrow());
        String judgedAs = Optional.ofNullable(submission.kind().part())
                .or(() -> FailedCases.lineOf(judgement).map(ProgramReport.Line::name))
                .orElse("");
        return run(
                caller,
                admitted,
                problems.outline(judgement.revisionId),
                draft,
                Bytes.of(input),
                new TryoutRow.Check(expected, judgedAs));
    }

    private Admitted admit(Caller caller, Programs.Destination destination) {
        ShownRevision shown = programs.problem(caller, destination);
        Admissions.Admission admission = programs.requireAdmission(caller, destination, shown, clock.instant());
        if (!areOfferedBy(shown.outline())) {
            throw Refusal.wrongState(INTERACTIVE);
        }
        return new Admitted(shown.outline(), admission);
    }

    private CompletableFuture<TryoutView> run(
            Caller caller,
            Admitted admitted,
            Outline revision,
            Draft draft,
            Bytes input,
            TryoutRow.@Nullable Check check)
            throws IOException {
        StudentSource source = draft.code()
                .program(revision, ContestLanguages.under(admitted.admission()).languagesOf(revision));
        Language language = source.language();
        ContestLanguages.require(admitted.admission(), revision, language);
        TimeFactor factor = ContestLanguages.under(admitted.admission()).factorOf(language);
        languages.require(language);
        rate.take(caller.username());
        UUID id = UUID.randomUUID();
        TryoutRow row = new TryoutRow(id, revision.revisionId(), language.code(), factor, source.text(), input, check);
        Duration patience = PATIENCE.plus(factor.times(requireNonNullElse(revision.timeLimit(), Timing.FALLBACK)));
        TryoutRow.deleteExpired(clock.instant());
        Transactions.call(() -> {
            if (!row.insert(caller.accountId(), clock.instant().plus(patience))) {
                throw Refusal.wrongState("Another program of yours is being tried out. Wait until it has ended.");
            }
            jobs.add(job, id.toString(), language.code());
            return id;
        });
        jobs.wake(job);
        return waiting.until(
                        id.toString(),
                        System.nanoTime() + patience.toNanos(),
                        () -> TryoutRow.replyTo(id),
                        Optional::isPresent)
                .whenComplete((reply, failure) -> TryoutRow.delete(id))
                .thenApply(reply -> viewIn(reply.orElseThrow(() -> Refusal.unavailable(
                        "The server is too busy judging to try your program out. Try again in a moment.",
                        RETRY_AFTER))));
    }

    private static TryoutView viewIn(TryoutRow.Reply reply) {
        TryoutView view = reply.view();
        if (view == null) {
            throw new Refusal(reply.status(), reply.refusal(), reply.status() == 503 ? RETRY_AFTER : null);
        }
        return view;
    }
}
