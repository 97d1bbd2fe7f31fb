package dev.umpire.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Input;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.TestCase;
import dev.umpire.run.Ending;
import dev.umpire.run.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes inputs and answers with a package's programs, as files in a scratch folder that belongs to the caller. */
public record CaseMaker(PackagePrograms programs, Path folder) {
    private static final int LONGEST_QUOTED_INPUT = 400;

    public TestCase make(Part part, long seed) throws ProblemFault, IOException, InterruptedException {
        // Build the validators first: a case that cannot be judged is useless, and no verdict should wait for a
        // compiler.
        for (String validator : programs.problem().validators().output()) {
            programs.build(validator);
        }
        Generator generator = part.generator().orElseThrow();
        if (generator instanceof Generator.Described described) {
            return new DescribedCase(this, part, described, new SplittableRandom(seed)).make();
        }
        Path input = generate(generator, seed);
        try {
            requireValid(input, part, generator);
            return part.caseOf(input, answer(input, part.arguments()));
        } catch (ProblemFault fault) {
            if (Files.size(input) == 0) {
                throw new ProblemFault(
                        generator.path(), "It printed nothing. A generator writes the input to standard output.");
            }
            throw fault;
        }
    }

    private void requireValid(Path input, Part part, Generator generator)
            throws ProblemFault, IOException, InterruptedException {
        Optional<String> objection = objectionTo(input, part);
        if (objection.isPresent()) {
            throw new ProblemFault(generator.path(), "Its input is invalid: " + objection.get());
        }
    }

    /** Makes an input of the part that its validators accept, without its answer. */
    public Path validInput(Part part, long seed) throws ProblemFault, IOException, InterruptedException {
        if (part.inputs() instanceof Generator.Described described) {
            new DescribedCase(this, part, described, new SplittableRandom(seed)).validInput(described);
            return inputFile();
        }
        Generator generator = part.generator().orElseThrow();
        requireValid(generate(generator, seed), part, generator);
        return inputFile();
    }

    /** Makes an input, and does not validate it. */
    public Path generate(Generator generator, long seed) throws ProblemFault, IOException, InterruptedException {
        if (generator instanceof Generator.Command command) {
            return printed(programs.build(command.path()).withArguments(command.argumentsFor(seed)), null, inputFile());
        }
        Bytes text = generate((Generator.Described) generator, seed)::open;
        return text.saveAs(inputFile());
    }

    static Input generate(Generator.Described generator, long seed) throws ProblemFault {
        try {
            return generator.generate(seed);
        } catch (InvalidDescription e) {
            throw new ProblemFault(e);
        }
    }

    Path inputFile() {
        return folder.resolve("input");
    }

    /** Says who refuses an input of the part, and why. Empty when it is valid, as far as can be told here. */
    public Optional<String> objectionTo(Path input, Part part) throws ProblemFault, IOException, InterruptedException {
        Optional<String> objection = objectionOf(part.description(), Bytes.of(input));
        return objection.isPresent() ? objection : objectionOfPrograms(input, part.arguments(), null);
    }

    /** Like {@link #objectionTo(Path, Part)}, for a case that the package stores. */
    public Optional<String> objectionTo(TestCase stored) throws ProblemFault, IOException, InterruptedException {
        Optional<String> objection = objectionOf(programs.problem().descriptionOf(stored), Bytes.of(stored.input()));
        return objection.isPresent()
                ? objection
                : objectionOfPrograms(stored.input(), stored.arguments(), stored.files());
    }

    private static Optional<String> objectionOf(@Nullable Description description, Bytes input) throws IOException {
        if (description == null) {
            return Optional.empty();
        }
        try (InputStream text = input.open()) {
            return description
                    .objectionTo(text)
                    .map(reason -> "the description refuses it. " + Outcome.readable(reason));
        }
    }

    /** Any end but an exit with 42 is a refusal, as the format has it. A failed assertion is the usual one. */
    private Optional<String> objectionOfPrograms(Path input, CaseArguments arguments, @Nullable Path files)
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
            Ending ending = programs.runner()
                    .run(programs.runOf(validator, input, folder.resolve("validator.log"))
                            .withExtras(files));
            // Being stopped, at a limit or by the system, says nothing about the input.
            if (ending.cause() != Ending.Cause.EXITED || ending.exitedWith(Ending.KILLED)) {
                throw new ProblemFault(validator, ending);
            }
            boolean isTestlib =
                    programs.problem().validators().conventionsOf(name).testlib();
            if (!ending.exitedWith(PackagePrograms.ACCEPTS) && !(isTestlib && ending.exitedWith(0))) {
                return Optional.of(
                        name + " " + ending.description() + (ending.exitedWith(0) ? ", and only 42 means valid" : ""));
            }
        }
        return Optional.empty();
    }

    /** What the reference prints for {@code input}. An interactive problem's validator needs no answer. */
    public Path answer(Path input, CaseArguments arguments) throws ProblemFault, IOException, InterruptedException {
        return answerIfAny(input, arguments)
                .orElseThrow(() -> new ProblemFault(
                        requireNonNull(programs.problem().umpire().reference()),
                        "It printed nothing, and an empty output cannot be submitted."));
    }

    /** Like {@link #answer}, but empty if the reference prints nothing. */
    public Optional<Path> answerIfAny(Path input, CaseArguments arguments)
            throws ProblemFault, IOException, InterruptedException {
        ProblemPackage problem = programs.problem();
        if (problem.type().interactive()) {
            return Optional.of(Files.writeString(folder.resolve("answer"), ""));
        }
        String reference = requireNonNull(problem.umpire().reference());
        Path answer =
                printed(programs.build(reference).withArguments(arguments.solution()), input, folder.resolve("answer"));
        if (Files.size(answer) == 0) {
            return Optional.empty();
        }
        if (Files.size(answer) > problem.limits().outputBytes()) {
            throw new ProblemFault(
                    reference,
                    "It printed " + Files.size(answer) + " bytes, more than a student may send. Raise limits.output in"
                            + " problem.yaml.");
        }
        return Optional.of(answer);
    }

    /** Runs the program and decodes its output like a student's, so that a case is the same on every system. */
    private Path printed(Program program, @Nullable Path input, Path file)
            throws ProblemFault, IOException, InterruptedException {
        Path raw = folder.resolve("raw");
        Ending ending = programs.runner().run(programs.runOf(program, input, raw));
        if (!ending.exitedWith(0)) {
            boolean isShort = input != null && Files.size(input) <= LONGEST_QUOTED_INPUT;
            throw new ProblemFault(
                    program.name(),
                    "It " + ending.description()
                            + (isShort
                                    ? "\nIts input was:\n"
                                            + Outcome.readable(Bytes.of(requireNonNull(input))
                                                    .head(LONGEST_QUOTED_INPUT, UTF_8))
                                    : ""));
        }
        Path decoded = Bytes.of(raw).decoded().saveAs(file);
        Files.delete(raw);
        return decoded;
    }
}
