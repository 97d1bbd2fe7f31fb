package dev.umpire.judge;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes inputs and answers with a package's programs, as files in a scratch folder that belongs to the caller. */
public final class CaseMaker {
    /** The files of one case. */
    public record CaseFiles(Path input, Path answer) {}

    private final PackagePrograms programs;
    private final Path folder;

    public CaseMaker(PackagePrograms programs, Path folder) {
        this.programs = programs;
        this.folder = folder;
    }

    public CaseFiles make(Part part, long seed) throws ProblemFault, IOException, InterruptedException {
        String outputValidator = programs.problem().outputValidator();
        if (outputValidator != null) {
            // Better no case than one that cannot be judged; and the first verdict need not wait for a compiler.
            programs.build(outputValidator);
        }
        Path input = generate(part.generator(), seed);
        Optional<String> objection = objectionTo(input, part);
        if (objection.isPresent()) {
            throw new ProblemFault("The input for seed " + seed + " is invalid: " + objection.get());
        }
        return new CaseFiles(input, answer(input));
    }

    public Path generate(Generator generator, long seed) throws ProblemFault, IOException, InterruptedException {
        Program program = programs.build(generator.program()).withArguments(generator.argumentsFor(seed));
        return printed(program, null, "input");
    }

    /** What the first input validator to reject {@code input} says; empty when the input is valid. */
    public Optional<String> objectionTo(Path input, Part part) throws ProblemFault, IOException, InterruptedException {
        for (String name : programs.problem().inputValidators()) {
            Program validator =
                    programs.build(name).withArguments(part.validatorArguments().input());
            Ending ending = programs.run(validator, input, folder.resolve("validator.log"));
            if (ending.exitedWith(PackagePrograms.REJECTS)) {
                return Optional.of(name + " " + ending.description());
            }
            // A crash says nothing about the input, and must not send an output back to an old, faulty answer.
            if (!ending.exitedWith(PackagePrograms.ACCEPTS)) {
                throw new ProblemFault(validator, ending);
            }
        }
        return Optional.empty();
    }

    /** What the reference prints for {@code input}. */
    public Path answer(Path input) throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        Path answer = printed(programs.build(problem.reference()), input, "answer");
        if (Files.size(answer) == 0) {
            throw new ProblemFault(problem.reference() + " printed nothing, and an empty output cannot be submitted.");
        }
        if (Files.size(answer) > problem.limits().outputBytes()) {
            throw new ProblemFault(problem.reference() + " printed " + Files.size(answer) + " bytes, more than a"
                    + " student may send. Raise limits.output in problem.yaml.");
        }
        return answer;
    }

    /** Decoded like a student's output, so that a case is the same whatever system made it. */
    private Path printed(Program program, @Nullable Path input, String name)
            throws ProblemFault, IOException, InterruptedException {
        Path raw = folder.resolve(name + ".raw");
        Ending ending = programs.run(program, input, raw);
        if (!ending.exitedWith(0)) {
            throw new ProblemFault(program, ending);
        }
        return Bytes.of(raw).decoded().saveAs(folder.resolve(name));
    }
}
