package dev.umpire.grading.hint;

import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.ProblemFault;
import dev.umpire.judge.mistake.WrongSolution;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.storage.Content;
import dev.umpire.platform.storage.ContentStore;
import dev.umpire.problem.pool.Case;
import dev.umpire.problemformat.testdata.CaseArguments;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs a revision's solutions on one case, and caches their outputs in the database so that each runs once. */
final class SolutionOutputs {
    private static final Logger LOG = Logger.getLogger(SolutionOutputs.class);

    private final PackagePrograms programs;
    private final long revisionId;
    private final Case given;
    private final Bytes input;
    private final ContentStore contents;
    private final Path folder;
    private @Nullable Map<String, Content> known;

    SolutionOutputs(
            PackagePrograms programs, long revisionId, Case given, Bytes input, ContentStore contents, Path folder) {
        this.programs = programs;
        this.revisionId = revisionId;
        this.given = given;
        this.input = input;
        this.contents = contents;
        this.folder = folder;
    }

    /** Returns a solution's output, or nothing if it failed or printed nothing. */
    Optional<Bytes> of(String program) throws IOException, InterruptedException {
        if (known == null) {
            known = Transactions.call(() -> SolutionOutput.<SolutionOutput>list(
                            "caseId = ?1 and revisionId = ?2", given.id, revisionId))
                    .stream()
                    .collect(Collectors.toMap(row -> row.program, row -> row.printed));
        }
        Content cached = known.get(program);
        Content printed = cached == null ? store(program, run(program)) : cached;
        return printed.size() == 0 ? Optional.empty() : Optional.of(() -> contents.open(printed));
    }

    private Bytes run(String program) throws IOException, InterruptedException {
        CaseArguments arguments =
                programs.problem().part(given.part).orElseThrow().arguments();
        try {
            return Bytes.of(
                    WrongSolution.printed(programs, program, input.saveAs(folder.resolve("given")), arguments, folder));
        } catch (ProblemFault fault) {
            LOG.warnf("No hint can come of this program: %s", fault.getMessage());
            return InputStream::nullInputStream;
        }
    }

    private Content store(String program, Bytes printed) {
        return Transactions.call(() -> {
            SolutionOutput row = new SolutionOutput();
            row.caseId = given.id;
            row.revisionId = revisionId;
            row.program = program;
            row.printed = contents.store(printed.open());
            row.persist();
            return row.printed;
        });
    }
}
