package dev.umpire.problemformat.yaml;

import dev.umpire.description.Description;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.description.structure.Line;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Generator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads {@code input} and {@code where}, and reports each mistake in them at its place in {@code umpire.yaml}. */
final class DescriptionKeys {
    private final Findings findings;
    private final Constants constants;
    private final boolean isWritten;
    private final @Nullable Description description;

    DescriptionKeys(Yaml yaml, Constants constants, Findings findings) {
        this.findings = findings;
        this.constants = constants;
        Yaml input = yaml.get("input");
        this.isWritten = input.isPresent();
        Description read = null;
        if (input.isPresent() && (input.scalar().isEmpty() || input.isFolded())) {
            input.report("must be the lines of the input. Write 'input: |', and indent them below it.");
        } else if (input.isPresent()) {
            try {
                List<Line> rules = lines(yaml.get("where"));
                read = warnedOf(Description.read(lines(input), rules), rules);
            } catch (InvalidDescription e) {
                report(e);
            }
        } else {
            refuse(yaml.get("where"));
        }
        this.description = read;
    }

    private List<Line> lines(Yaml value) {
        return value.lines().stream()
                .map(line -> new Line(line.origin(), line.number(), line.column(), constants.substitute(line.text())))
                .toList();
    }

    private Description warnedOf(Description read, List<Line> rules) {
        read.doubtsAbout(rules).forEach(doubt -> findings.warning(UmpireYaml.PATH, doubt.toString()));
        return read;
    }

    private static void refuse(Yaml where) {
        if (where.isPresent()) {
            where.report("gives rules for the names in 'input', which is missing. Add that.");
        }
    }

    void report(InvalidDescription invalid) {
        invalid.mistakes().forEach(mistake -> findings.error(UmpireYaml.PATH, mistake.toString()));
    }

    /** Whether there is a description, even a faulty one. */
    boolean isWritten() {
        return isWritten;
    }

    /** Null if there is none, or if it has a mistake. */
    @Nullable
    Description ofProblem() {
        return description;
    }

    /** The problem's description with a part's own rules. Null if there is none, or if it has a mistake. */
    @Nullable
    Description ofPart(Yaml where) {
        if (!isWritten) {
            refuse(where);
        }
        try {
            List<Line> rules = lines(where);
            return description == null ? null : warnedOf(description.where(rules), rules);
        } catch (InvalidDescription e) {
            report(e);
            return null;
        }
    }

    /** Empty if the description cannot generate, which has been reported. */
    Optional<Generator> generatorOf(@Nullable Description ofPart) {
        if (ofPart == null) {
            return Optional.empty();
        }
        try {
            ofPart.generator();
            return Optional.of(Generator.Described.graded(ofPart));
        } catch (InvalidDescription e) {
            report(e);
            return Optional.empty();
        }
    }
}
