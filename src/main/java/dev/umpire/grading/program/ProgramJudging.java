package dev.umpire.grading.program;

import dev.umpire.contest.ContestLanguages;
import dev.umpire.grading.submission.Judgement;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Outcome;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.source.ProgramReport;
import dev.umpire.judge.source.ProgramResult;
import dev.umpire.judge.source.SourceJudge;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Outline;
import dev.umpire.problem.Toolchains;
import dev.umpire.problem.drill.ProgramTasks;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Judges a stored program by one revision, with the time factor that its language now has in its contest. */
@Singleton
public record ProgramJudging(
        ProgramTasks tasks, Toolchains toolchains, ContentStore contents, DataFolder data, InstantSource clock) {
    /**
     * Judges a program. A fault of the problem gives a JE, and an internal error is thrown. Only a job in
     * {@link Job.Queue#PROGRAMS} may call this.
     */
    public Judgement judge(Submission submission, Outline revision, Consumer<ProgramReport> progress)
            throws IOException, InterruptedException {
        TimeFactor factor = Optional.ofNullable(submission.kind().language())
                .flatMap(Languages::ofCode)
                .map(ContestLanguages.of(submission.placement.contestId())::factorOf)
                .orElse(TimeFactor.ONE);
        Judgement judgement = judge(submission, revision, factor, progress);
        judgement.timeFactor = factor.value();
        return judgement;
    }

    private Judgement judge(
            Submission submission, Outline revision, TimeFactor factor, Consumer<ProgramReport> progress)
            throws IOException, InterruptedException {
        Optional<Language> language = revision.languages().stream()
                .filter(offered -> offered.code().equals(submission.kind().language()))
                .findFirst();
        if (language.isEmpty()) {
            return error(
                    revision,
                    "The revision takes no programs in " + submission.kind().language() + ".");
        }
        Optional<String> defect = toolchains.sandboxed().defect();
        if (defect.isPresent()) {
            throw new IOException(defect.get());
        }
        Optional<String> missing = toolchains.sandboxed().defectOf(language.get());
        if (missing.isPresent()) {
            return error(revision, "No worker can run the program. " + missing.get());
        }
        try (Scratch scratch = Scratch.in(data)) {
            StudentSource source = new StudentSource(language.get(), () -> contents.open(submission.content));
            ProgramResult result = SourceJudge.judge(
                    tasks.of(revision).with(factor), source, toolchains.sandboxed(), scratch.folder(), progress);
            return Judgement.of(result, revision.revisionId(), clock.instant());
        } catch (ProblemFault fault) {
            return error(revision, String.valueOf(fault.getMessage()));
        }
    }

    public Judgement error(Outline revision, String cause) {
        return Judgement.of(
                ProgramResult.of(Outcome.judgeError(cause), List.of(), null), revision.revisionId(), clock.instant());
    }
}
