package dev.umpire.grading.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.Feedback;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.grading.submission.Upload;
import dev.umpire.judge.Bytes;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Takes students' programs, and shows how they do. */
@Singleton
public record Programs(
        Problems problems, ProgramIntake intake, Submissions submissions, Access access, QueuePositions positions) {
    /** The problem and contest that a program is sent to, from the request's path and query. */
    public record Destination(
            @RestPath String slug,
            @RestQuery @Nullable String contest,
            @RestQuery @Nullable String revision) {}

    /** Finds the problem, and refuses unless the caller can see it and it takes programs. */
    public ShownRevision problem(Caller caller, Destination destination) {
        ShownRevision shown = problems.shown(Optional.of(caller), destination.slug(), destination.revision());
        if (!shown.outline().takesPrograms()) {
            throw Refusal.wrongState(destination.slug() + " takes outputs only. Open an attempt at it instead.");
        }
        return shown;
    }

    /** Finds a language by its code, and refuses with 422 unless the problem offers it. */
    public static Language language(Outline problem, @Nullable String code) {
        return problem.languages().stream()
                .filter(language -> language.code().equals(code))
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(
                        "language",
                        "must be one of "
                                + problem.languages().stream()
                                        .map(Language::code)
                                        .collect(Collectors.joining(", "))
                                + " for " + problem.slug()
                                + (code == null ? "." : ", not " + Refusal.quote(code) + ".")));
    }

    public static Refusal tooLarge(Outline problem) {
        return Refusal.tooLarge("The source file", problem.codeLimit());
    }

    /** Stores a program and returns once it is committed. It blocks, so it must run on a worker thread. */
    public Saved<SubmissionView> submit(Caller caller, Destination destination, ShownRevision shown, SentProgram sent)
            throws IOException {
        Upload text = Upload.of(sent.text());
        String key = sent.retryKey();
        if (key != null && !key.matches("[\\w-]{1,64}")) {
            throw Refusal.invalidField("key", "must be 1 to 64 letters, digits, hyphens or underscores.");
        }
        requireSource(shown.outline(), sent.text(), text.size());
        Saved<Long> stored = intake.add(caller, shown, destination.contest(), sent, text);
        return new Saved<>(submissions.get(caller, stored.value()), stored.isNew());
    }

    /** Refuses as {@link #submit} would, unless the caller may send a program there at that time. Null for practice. */
    public Admissions.@Nullable Admission requireAdmission(
            Caller caller, Destination destination, ShownRevision shown, Instant at) {
        return intake.requireAdmission(caller, shown, destination.contest(), at);
    }

    /** Refuses a source that is too large, empty or not text. */
    public static void requireSource(Outline problem, Bytes source, long size) throws IOException {
        if (size > problem.codeLimit()) {
            throw tooLarge(problem);
        }
        try (Reader decoded =
                new BufferedReader(new InputStreamReader(source.decoded().open(), UTF_8))) {
            // The text is streamed, because a program may have 16 MiB and many can arrive at once.
            boolean blank = true;
            boolean binary = false;
            for (int next = decoded.read(); next >= 0 && !binary; next = decoded.read()) {
                blank &= Character.isWhitespace(next);
                binary = next == 0;
            }
            if (blank) {
                throw Refusal.invalid("The program is empty, so nothing was stored.")
                        .withAdvice("With curl, send a file as --data-binary @FILE.");
            }
            if (binary) {
                throw Refusal.invalid(
                        "This is not text, so nothing was stored. Send the source file itself, not an archive or a compiled program.");
            }
        }
    }

    /** Shows a program's result on each test case. Refuses with 404 if the submission is not a program. */
    public ProgramView cases(Caller caller, long id) {
        Submission submission = submissions.stored(caller, id);
        if (!(submission.kind() instanceof Kind.Program)) {
            throw Refusal.notFound("Submission " + id + " is not a program, and has no cases.");
        }
        return Transactions.call(() -> {
            // Read the queue first: the transaction that stores the judgement deletes this row.
            WaitingProgram waiting = WaitingProgram.findById(id);
            ProgramView.Audience audience = audience(caller, submission.placement);
            return waiting != null
                    ? ProgramView.of(waiting, waiting.started ? null : positions.of(id), audience)
                    : ProgramView.of(Judgement.currentOf(id).orElseThrow(), audience);
        });
    }

    private ProgramView.Audience audience(Caller caller, Placement work) {
        if (access.isStaff(caller, work.problemId())) {
            return ProgramView.Audience.OWNER;
        }
        if (access.isStaff(caller, work)) {
            return ProgramView.Audience.STAFF;
        }
        return work.contestId() != null && Contest.<Contest>findById(work.contestId()).feedback == Feedback.VERDICT
                ? ProgramView.Audience.EXAMINEE
                : ProgramView.Audience.STUDENT;
    }
}
