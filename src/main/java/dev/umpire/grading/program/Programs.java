package dev.umpire.grading.program;

import dev.umpire.account.Caller;
import dev.umpire.contest.Admissions;
import dev.umpire.contest.Contest;
import dev.umpire.contest.ContestLanguages;
import dev.umpire.grading.Access;
import dev.umpire.grading.Placement;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Kind;
import dev.umpire.grading.submission.Submission;
import dev.umpire.grading.submission.SubmissionView;
import dev.umpire.grading.submission.Submissions;
import dev.umpire.grading.submission.Upload;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.platform.Refusal;
import dev.umpire.platform.Saved;
import dev.umpire.platform.Transactions;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Problems;
import dev.umpire.problem.ShownRevision;
import dev.umpire.run.language.Language;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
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

    /** Picks the program from a request. Of languages that share an ending, it chooses one that the contest takes. */
    public StudentSource pick(Caller caller, Destination destination, ShownRevision shown, SentCode code, Instant at)
            throws IOException {
        Outline problem = shown.outline();
        return code.program(problem, code.isSettled() ? List.of() : allowed(caller, destination, shown, at));
    }

    private List<Language> allowed(Caller caller, Destination destination, ShownRevision shown, Instant at) {
        try {
            return ContestLanguages.under(requireAdmission(caller, destination, shown, at))
                    .languagesOf(shown.outline());
        } catch (Refusal closed) {
            // Submitting refuses it again, unless it is the retry of a program that came in time.
            return List.of();
        }
    }

    /** Stores a program and returns once it is committed. It blocks, so it must run on a worker thread. */
    public Saved<SubmissionView> submit(Caller caller, Destination destination, ShownRevision shown, SentProgram sent)
            throws IOException {
        Upload text = Upload.of(sent.text());
        String key = sent.retryKey();
        if (key != null && !key.matches("[\\w-]{1,64}")) {
            throw Refusal.invalidField("key", "must be 1 to 64 letters, digits, hyphens or underscores.");
        }
        Saved<Long> stored = intake.add(caller, shown, destination.contest(), sent, text);
        return new Saved<>(submissions.get(caller, stored.value()), stored.isNew());
    }

    /** Refuses as {@link #submit} would, unless the caller may send a program there at that time. Null for practice. */
    public Admissions.@Nullable Admission requireAdmission(
            Caller caller, Destination destination, ShownRevision shown, Instant at) {
        return intake.requireAdmission(caller, shown, destination.contest(), at);
    }

    /** Shows a program's result on each test case. Refuses with 404 if the submission is not a program. */
    public ProgramView cases(Caller caller, long id) {
        Submission submission = submissions.readable(caller, id);
        if (!(submission.kind() instanceof Kind.Program)) {
            throw Refusal.notFound("Submission " + id + " is not a program, and has no cases.");
        }
        return Transactions.call(() -> {
            ProgramView.Audience audience = audience(caller, submission);
            if (audience == ProgramView.Audience.NOBODY) {
                return ProgramView.WITHHELD;
            }
            // Read the queue first: the transaction that stores the judgement deletes this row.
            WaitingProgram waiting = WaitingProgram.findById(id);
            return waiting != null
                    ? ProgramView.of(waiting, waiting.started ? null : positions.of(id), audience)
                    : ProgramView.of(Judgement.currentOf(id).orElseThrow(), audience);
        });
    }

    private ProgramView.Audience audience(Caller caller, Submission submission) {
        Placement work = submission.placement;
        if (access.isStaff(caller, work.problemId())) {
            return ProgramView.Audience.OWNER;
        }
        if (access.isStaff(caller, work)) {
            return ProgramView.Audience.STAFF;
        }
        if (work.contestId() == null) {
            return ProgramView.Audience.STUDENT;
        }
        Contest contest = Contest.findById(work.contestId());
        if (contest.withholds(submission.submittedAt)) {
            return ProgramView.Audience.NOBODY;
        }
        return !contest.feedback.givesMessages()
                        || access.obstacleToContents(caller, work).isPresent()
                ? ProgramView.Audience.EXAMINEE
                : ProgramView.Audience.STUDENT;
    }
}
