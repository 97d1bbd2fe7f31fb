package dev.umpire.problem.revision;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.PartChange;
import dev.umpire.platform.Queries;
import dev.umpire.platform.Transactions;
import dev.umpire.platform.jobs.Job;
import dev.umpire.problem.Problem;
import dev.umpire.problem.Problems;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.language.Languages;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Warns the author of a revision that may be unable to judge the inputs that students already have. */
@Singleton
record OldInputWarnings(Problems problems, RevisionPrograms programs) {
    List<Finding> warnings(Problem problem, long publishedId, Revision revision) {
        List<Finding> findings = new ArrayList<>();
        try {
            for (String part : partsGivenOut(problem)) {
                warning(publishedId, revision.id, part).ifPresent(findings::add);
            }
        } catch (IOException | InterruptedException e) {
            findings.add(new Finding(
                    Finding.Level.WARNING,
                    ".",
                    "The server could not tell whether this revision can judge the inputs that students have: " + e));
        }
        return findings;
    }

    private static List<String> partsGivenOut(Problem problem) {
        return Transactions.call(
                () -> Queries.hql(String.class, """
                        select distinct c.part from Case c join Revision r on r.id = c.revisionId
                        where r.problemId = ?1 and not c.pooled order by c.part""", problem.id).list());
    }

    private Optional<Finding> warning(long publishedId, long nextId, String part)
            throws IOException, InterruptedException {
        ProblemPackage published =
                programs.of(publishedId, Job.Urgency.REQUEST_WAITS).problem();
        PackagePrograms next = programs.of(nextId, Job.Urgency.REQUEST_WAITS);
        Optional<Generator> generator = next.problem().part(part).flatMap(Part::generator);
        if (generator.isEmpty()
                || published.part(part).isEmpty()
                || validatesInputs(next.problem())
                || PartChange.between(published, next, part).keepsInputFormat()) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                Finding.Level.WARNING,
                generator.get().path(),
                "Students have inputs of the part " + part + ". Its generator and the programs that read its inputs"
                        + " differ from those of the published revision "
                        + problems.outline(publishedId).revision()
                        + ", and no input validator says which old inputs still fit. An old input that this generator"
                        + " would not make stays with the revision that made it: that judges its outputs, and a rejudge"
                        + " keeps their verdicts. If you are mending a wrong answer, add an input validator, or leave"
                        + " the generator as it was."));
    }

    /** Goes by the validators' names, since a request must not wait for a compiler. */
    private static boolean validatesInputs(ProblemPackage problem) {
        return problem.umpire().description() != null
                || problem.validators().input().stream()
                        .anyMatch(path -> Files.isDirectory(problem.root().resolve(path))
                                || Languages.ofFile(path).isPresent());
    }
}
