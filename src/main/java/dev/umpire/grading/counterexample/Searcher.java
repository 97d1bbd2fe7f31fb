package dev.umpire.grading.counterexample;

import dev.umpire.counterexample.Budget;
import dev.umpire.counterexample.Failed;
import dev.umpire.counterexample.Search;
import dev.umpire.counterexample.SearchResult;
import dev.umpire.counterexample.Suspect;
import dev.umpire.counterexample.WrongTest;
import dev.umpire.grading.GradingSettings;
import dev.umpire.grading.submission.StoredSources;
import dev.umpire.grading.submission.Submission;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.CaseMaker;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.files.BadSource;
import dev.umpire.judge.source.StudentSource;
import dev.umpire.judge.source.TimeFactor;
import dev.umpire.platform.DataFolder;
import dev.umpire.platform.Environment;
import dev.umpire.platform.Scratch;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.Problems;
import dev.umpire.problem.Toolchains;
import dev.umpire.problem.pool.Case;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** Searches on one rejected submission, under the revision that judged it. */
@Singleton
record Searcher(
        Problems problems,
        SearchBases bases,
        Toolchains toolchains,
        ContentStore contents,
        StoredSources sources,
        DataFolder data,
        Environment environment) {
    private static final int SMALL_INPUTS = 2000;

    /** What one search works with. */
    private record Work(Rejected rejected, SearchBases.Ready ready, SearchTimer time, Path folder) {}

    /** {@code now} decides whether an output's attempt is open. */
    SearchResult search(Rejected rejected, Instant now, SecretCaseQuota quota, SearchTimer time)
            throws ProblemFault, IOException, InterruptedException {
        SearchBases.Ready ready = bases.of(problems.outline(rejected.judgement().revisionId), quota, time);
        time.start();
        try (Scratch scratch = Scratch.in(data)) {
            Work work = new Work(rejected, ready, time, scratch.folder());
            return rejected.attempt() == null ? ofProgram(work) : ofOutput(work, rejected.mayUseOwnInput(now));
        }
    }

    private SearchResult ofProgram(Work work) throws IOException, InterruptedException {
        Optional<Failed> failed =
                JudgedFailure.of(work.rejected().judgement(), work.ready().task());
        if (failed.isEmpty()) {
            return SearchResult.none("The verdict names no case on which the program failed.");
        }
        Submission submission = work.rejected().submission();
        Language language = Optional.ofNullable(submission.kind().language())
                .flatMap(Languages::ofCode)
                .orElseThrow();
        Optional<String> defect = toolchains.obstacleTo(language);
        if (defect.isPresent()) {
            throw new IOException(defect.get());
        }
        return run(work, new StudentSource(language, bytes(submission.content)), failed.get());
    }

    /** The source is tried first. If that gives nothing, the output is treated as one that came without. */
    private SearchResult ofOutput(Work work, boolean mayUseOwnInput)
            throws ProblemFault, IOException, InterruptedException {
        Submission submission = work.rejected().submission();
        Case given = submission.givenCase();
        Optional<Part> part = work.ready().task().programs().problem().part(given.part);
        if (part.isEmpty()) {
            return SearchResult.none("The problem no longer has the part " + given.part + ".");
        }
        TestCase own = ownCase(work, given, part.get());
        Optional<StudentSource> source = attachedTo(submission);
        SearchResult ofSource = SearchResult.none("The output came with no source that this server can run.");
        if (source.isPresent() && toolchains.obstacleTo(source.get().language()).isEmpty()) {
            Failed.Kind kind = mayUseOwnInput ? Failed.Kind.PUBLIC : Failed.Kind.OPEN;
            ofSource = run(work, source.get(), new Failed(own, work.rejected().judgement().verdict, kind));
        }
        if (ofSource.found() != null || !mayUseOwnInput) {
            return ofSource;
        }
        work.time().whileBusy();
        SearchResult ofOutput = WrongTest.find(
                work.ready().base(),
                part.get(),
                Bytes.of(own.input()),
                Bytes.of(own.answer()),
                bytes(submission.content).decoded(),
                work.ready().disclosure(),
                Files.createDirectory(work.folder().resolve("output")));
        return new SearchResult(
                ofOutput.found(),
                ofOutput.reason(),
                ofOutput.isWithheld(),
                ofSource.hint() == null ? ofOutput.hint() : ofSource.hint(),
                ofSource.growth());
    }

    private Optional<StudentSource> attachedTo(Submission submission) throws IOException {
        try {
            return submission.source == null ? Optional.empty() : Optional.of(sources.attachedProgram(submission));
        } catch (BadSource nothingToRun) {
            return Optional.empty();
        }
    }

    /** The attempt's input, with the answer of the revision that judged it. That may have corrected the stored one. */
    private TestCase ownCase(Work work, Case given, Part part) throws ProblemFault, IOException, InterruptedException {
        Path folder = Files.createDirectory(work.folder().resolve("own"));
        Path input = bytes(given.input).saveAs(folder.resolve("own.in"));
        if (given.revisionId == work.rejected().judgement().revisionId) {
            return part.caseOf(input, bytes(given.answer).saveAs(folder.resolve("own.ans")));
        }
        if (part.inputs() instanceof Part.Fixed fixed) {
            return part.caseOf(fixed.testCase().input(), fixed.testCase().answer());
        }
        work.time().whileBusy();
        PackagePrograms programs = work.ready().task().programs().inBackground();
        return part.caseOf(input, new CaseMaker(programs, folder).answer(input, part.arguments()));
    }

    private SearchResult run(Work work, StudentSource source, Failed failed) throws IOException, InterruptedException {
        return Search.run(
                work.ready().base(),
                new Suspect(
                        source,
                        toolchains.sandboxed(),
                        work.rejected().attempt() != null,
                        new TimeFactor(work.rejected().judgement().timeFactor)),
                failed,
                work.ready().disclosure(),
                new Budget(GradingSettings.from(environment).searchTime(), SMALL_INPUTS, work.time()),
                Files.createDirectory(work.folder().resolve("source")));
    }

    private Bytes bytes(Content content) {
        return () -> contents.open(content);
    }
}
