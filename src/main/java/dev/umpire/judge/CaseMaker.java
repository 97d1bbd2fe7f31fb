package dev.umpire.judge;

import static java.util.Objects.requireNonNull;

import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes inputs and answers with a package's programs, as files in a scratch folder that belongs to the caller. */
public record CaseMaker(PackagePrograms programs, Path folder) {
    /**
     * An input validator's refusal.
     *
     * @param ending any but an exit with 42, as the format has it; a failed assertion is the usual way to refuse
     */
    public record Objection(String validator, Ending ending) {
        public String description() {
            return validator + " " + ending.description() + (ending.exitedWith(0) ? ", and only 42 means valid" : "");
        }
    }

    public TestCase make(Part part, long seed) throws ProblemFault, IOException, InterruptedException {
        // Build the validators first: a case that cannot be judged is useless, and no verdict should wait for a
        // compiler.
        for (String validator : programs.problem().validators().output()) {
            programs.build(validator);
        }
        Generator generator = part.generator().orElseThrow();
        Path input = generate(generator, seed);
        try {
            return answered(part, generator, input);
        } catch (ProblemFault fault) {
            if (Files.size(input) == 0) {
                throw new ProblemFault(
                        generator.program(), "It printed nothing. A generator writes the input to standard output.");
            }
            throw fault;
        }
    }

    private TestCase answered(Part part, Generator generator, Path input)
            throws ProblemFault, IOException, InterruptedException {
        Optional<Objection> objection = objectionTo(input, part.arguments(), null);
        if (objection.isPresent()) {
            throw new ProblemFault(
                    generator.program(),
                    "Its input is invalid: " + objection.get().description());
        }
        return part.caseOf(input, answer(input, part.arguments()));
    }

    public Path generate(Generator generator, long seed) throws ProblemFault, IOException, InterruptedException {
        Program program = programs.build(generator.program()).withArguments(generator.argumentsFor(seed));
        return printed(program, null, "input");
    }

    /** Empty when the input is valid, as far as the validators that run here can tell. */
    public Optional<Objection> objectionTo(Path input, CaseArguments arguments, @Nullable Path files)
            throws ProblemFault, IOException, InterruptedException {
        for (String name : programs.problem().validators().input()) {
            Program validator;
            try {
                validator = programs.build(name).withArguments(arguments.forInputValidator(name));
            } catch (ProblemFault fault) {
                if (fault.isUnsupported()) {
                    continue;
                }
                throw fault;
            }
            Ending ending = programs.untimed()
                    .run(programs.runOf(validator, input, folder.resolve("validator.log"))
                            .withExtras(files));
            // Being stopped, at a limit or by the system, says nothing about the input.
            if (ending.cause() != Ending.Cause.EXITED || ending.exitedWith(Ending.KILLED)) {
                throw new ProblemFault(validator, ending);
            }
            boolean isTestlib =
                    programs.problem().validators().conventionsOf(name).testlib();
            if (!ending.exitedWith(PackagePrograms.ACCEPTS) && !(isTestlib && ending.exitedWith(0))) {
                return Optional.of(new Objection(name, ending));
            }
        }
        return Optional.empty();
    }

    /** What the reference prints for {@code input}. An interactive problem's validator needs no answer. */
    public Path answer(Path input, CaseArguments arguments) throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        if (problem.type().interactive()) {
            return Files.writeString(folder.resolve("answer"), "");
        }
        String reference = requireNonNull(problem.umpire().reference());
        Path answer = printed(programs.build(reference).withArguments(arguments.solution()), input, "answer");
        if (Files.size(answer) == 0) {
            throw new ProblemFault(reference, "It printed nothing, and an empty output cannot be submitted.");
        }
        if (Files.size(answer) > problem.limits().outputBytes()) {
            throw new ProblemFault(
                    reference,
                    "It printed " + Files.size(answer) + " bytes, more than a student may send. Raise limits.output in"
                            + " problem.yaml.");
        }
        return answer;
    }

    /** Runs the program and decodes its output like a student's, so that a case is the same on every system. */
    private Path printed(Program program, @Nullable Path input, String name)
            throws ProblemFault, IOException, InterruptedException {
        Path raw = folder.resolve(name + ".raw");
        Ending ending = programs.untimed().run(programs.runOf(program, input, raw));
        if (!ending.exitedWith(0)) {
            throw new ProblemFault(program, ending);
        }
        Path decoded = Bytes.of(raw).decoded().saveAs(folder.resolve(name));
        Files.delete(raw);
        return decoded;
    }
}
