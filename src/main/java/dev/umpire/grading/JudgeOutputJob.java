package dev.umpire.grading;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.OutputJudge;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.Verdict;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.platform.jobs.Jobs;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Case;
import dev.umpire.problem.Problems;
import dev.umpire.problem.RevisionPrograms;
import dev.umpire.problem.RevisionPublished;
import dev.umpire.problemformat.Part;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Judges an output that needs a program. After a JE it stays queued, and tries again until the fault is gone. */
@Singleton
final class JudgeOutputJob implements Job {
    private static final Logger LOG = Logger.getLogger(JudgeOutputJob.class);
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    private final Targets targets;
    private final Problems problems;
    private final RevisionPrograms programs;
    private final ContentStore contents;
    private final Ledger ledger;
    private final DataFolder data;
    private final InstantSource clock;

    JudgeOutputJob(
            Targets targets,
            Problems problems,
            RevisionPrograms programs,
            ContentStore contents,
            Ledger ledger,
            DataFolder data,
            InstantSource clock) {
        this.targets = targets;
        this.problems = problems;
        this.programs = programs;
        this.contents = contents;
        this.ledger = ledger;
        this.data = data;
        this.clock = clock;
    }

    /** A new revision may be the repair that a JE waits for. */
    void retryAll(@Observes RevisionPublished event, Jobs jobs) {
        jobs.hurry(this);
    }

    @Override
    public String name() {
        return "judge-output";
    }

    @Override
    public Urgency urgency() {
        return Urgency.VERDICT_WAITS;
    }

    @Override
    public Optional<Duration> run(String key) throws InterruptedException {
        long id = Long.parseLong(key);
        if (Transactions.call(() -> Judgement.currentOf(id))
                .filter(earlier -> earlier.verdict != Verdict.JE)
                .isPresent()) {
            return Optional.empty();
        }
        Submission submission = Transactions.call(() -> Submission.findById(id));
        Target target = targets.of(submission.accountId, submission.attemptId);
        try (Scratch scratch = Scratch.in(data)) {
            ledger.judge(submission, judge(submission, target, scratch.folder()));
            return Optional.empty();
        } catch (ProblemFault | IOException e) {
            String cause = e instanceof ProblemFault ? String.valueOf(e.getMessage()) : e.toString();
            LOG.errorf(
                    "Submission %s to %s could not be judged: %s",
                    key, target.problem().slug(), cause);
            ledger.judge(submission, Judgement.of(Outcome.judgeError(cause), target.part(), clock.instant()));
            // Pausing for as long as it has waited so far doubles the pauses.
            Duration waited = Duration.between(submission.submittedAt, clock.instant());
            return Optional.of(
                    Collections.min(List.of(LONGEST_PAUSE, Collections.max(List.of(SHORTEST_PAUSE, waited)))));
        }
    }

    private Judgement judge(Submission submission, Target target, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Case given = Transactions.call(() -> Case.findById(Attempt.<Attempt>findById(submission.attemptId).caseId));
        Path input = bytes(given.input).saveAs(folder.resolve("case.in"));
        Optional<Path> newAnswer = target.answer() == null ? answerAnew(target, input, folder) : Optional.empty();
        long revisionId = newAnswer.isPresent() ? target.problem().revisionId() : given.revisionId;
        Path answer =
                newAnswer.isPresent() ? newAnswer.get() : bytes(given.answer).saveAs(folder.resolve("case.ans"));
        PackagePrograms judging = programs.of(revisionId, urgency());
        Outcome outcome = OutputJudge.judge(
                judging,
                judging.problem().part(given.part).orElseThrow(),
                new CaseMaker.CaseFiles(input, answer),
                bytes(submission.content),
                folder);
        return Judgement.of(
                outcome, problems.outline(revisionId).part(given.part).orElseThrow(), clock.instant());
    }

    /** Empty when the new revision rejects the input: the student cannot help that, so the old one judges. */
    private Optional<Path> answerAnew(Target target, Path input, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        PackagePrograms published = programs.of(target.problem().revisionId(), urgency());
        Part part = published.problem().part(target.part().name()).orElseThrow();
        CaseMaker maker = new CaseMaker(published, folder);
        Optional<String> objection = maker.objectionTo(input, part);
        if (objection.isPresent()) {
            LOG.warnf("Attempt %d is judged by an older revision, since %s", target.attemptId(), objection.get());
            return Optional.empty();
        }
        return Optional.of(maker.answer(input));
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
