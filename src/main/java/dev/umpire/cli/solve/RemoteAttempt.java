package dev.umpire.cli.solve;

import dev.umpire.cli.Failure;
import dev.umpire.cli.client.Remote;
import dev.umpire.cli.client.Request;
import dev.umpire.cli.terminal.Terminal;
import dev.umpire.grading.attempt.AttemptState;
import dev.umpire.grading.attempt.AttemptView;
import dev.umpire.grading.submission.Lateness;
import dev.umpire.grading.submission.SubmissionView;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The student's attempt on a server. Every call is safe to repeat: opening finds the attempt that is open, the input
 * never changes, and the same output gets its earlier submission.
 */
final class RemoteAttempt {
    /** The attempt is closed, so retrying the submission is useless. */
    static final class Closed extends Exception {
        private static final long serialVersionUID = 1;

        private Closed(String message) {
            super(message, null, false, false);
        }
    }

    private static final Duration HINT_WAIT = Duration.ofSeconds(4);
    private static final long FIRST_PAUSE_MILLIS = 20;

    private final Remote server;
    private final AttemptView view;
    private final Deadline deadline;
    private boolean outputWasKnown;

    private RemoteAttempt(Remote server, AttemptView view, boolean isNew) {
        this.server = server;
        this.view = view;
        this.deadline = new Deadline(server, view, isNew);
    }

    static RemoteAttempt open(Remote server, String slug, @Nullable String part, @Nullable String contest)
            throws InterruptedException {
        String path = Remote.with(Remote.with("problems/" + slug + "/attempts", "part", part), "contest", contest);
        Request.Answer answer = sendWithRetries(server, Request.post(path, null), "Asking for an input");
        return new RemoteAttempt(server, server.read(answer, AttemptView.class), answer.status() == 201);
    }

    static RemoteAttempt resume(Remote server, long id) throws InterruptedException {
        return new RemoteAttempt(server, server.get("attempts/" + id, AttemptView.class), false);
    }

    private static Request.Answer sendWithRetries(Remote server, Request request, String step)
            throws InterruptedException {
        try (Terminal terminal = new Terminal()) {
            terminal.showBriefly(step);
            return server.sendWithRetries(request);
        }
    }

    /** The attempt as it was when it was opened or resumed. */
    AttemptView view() {
        return view;
    }

    /** Fetches the attempt's current state, without retrying. */
    Optional<AttemptView> tryGet() {
        return server.tryGet(path(), AttemptView.class);
    }

    Deadline deadline() {
        return deadline;
    }

    void download(Path input) throws InterruptedException {
        server.requireSuccess(
                sendWithRetries(server, Request.download(path() + "/input", input), "Downloading the input"));
    }

    /** The submission may still be pending. */
    SubmissionView submit(Path output, Attachment attachment) throws Closed, IOException, InterruptedException {
        Request.Answer answer =
                sendWithRetries(server, attachment.request(path() + "/submissions", output), "Submitting");
        if (answer.status() == 409) {
            throw new Closed(server.complaintOf(answer));
        }
        outputWasKnown = answer.status() == 200;
        return server.read(answer, SubmissionView.class);
    }

    /** Whether the server already had this output, from an earlier run or from a request that was retried. */
    boolean outputWasKnown() {
        return outputWasKnown;
    }

    /** Whether the attempt takes nothing after the output that has just been sent. */
    boolean wasLastTry() {
        return view.state() != AttemptState.OPEN || view.submissionsLeft() <= 1 || deadline.isExpired();
    }

    SubmissionView awaitVerdict(SubmissionView sent) throws InterruptedException {
        if (!sent.pending()) {
            return sent;
        }
        try (Terminal terminal = new Terminal()) {
            terminal.showBriefly("Waiting for the verdict of submission " + sent.id());
            return server.pollUntil("submissions/" + sent.id(), SubmissionView.class, now -> !now.pending());
        } catch (Failure failure) {
            throw Failure.refused(
                    failure.getMessage() + "\nYour output is stored. Its verdict will be at " + pageOf(sent));
        }
    }

    /** Waits a few seconds for the submission's hint, and returns its latest state. */
    SubmissionView awaitHint(SubmissionView judged) throws InterruptedException {
        SubmissionView latest = judged;
        long started = System.nanoTime();
        try (Terminal terminal = new Terminal()) {
            for (long pause = FIRST_PAUSE_MILLIS;
                    latest.hintPending() && System.nanoTime() - started < HINT_WAIT.toNanos();
                    pause += pause / 2) {
                terminal.showBriefly("Looking for the mistake");
                Thread.sleep(pause);
                latest = server.tryGet("submissions/" + judged.id(), SubmissionView.class)
                        .orElse(latest);
            }
        }
        return latest;
    }

    /** Fetches the lateness, without retrying. Empty if the submission is on time and counts as its score. */
    Optional<Lateness> latenessOf(SubmissionView submission, @Nullable Instant deadline) {
        BigDecimal score = submission.score();
        boolean late = deadline != null && submission.submittedAt().isAfter(deadline);
        return late || (submission.contest() != null && score != null && score.signum() > 0)
                ? server.tryGet("submissions/" + submission.id() + "/lateness", Lateness.class)
                        .filter(found -> found.daysLate() > 0 || found.differsFrom(score))
                : Optional.empty();
    }

    String pageOf(SubmissionView submission) {
        return server.url() + "/submissions/" + submission.id();
    }

    private String path() {
        return "attempts/" + view.id();
    }
}
