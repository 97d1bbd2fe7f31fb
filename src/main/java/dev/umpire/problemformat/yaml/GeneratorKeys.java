package dev.umpire.problemformat.yaml;

import dev.umpire.description.Description;
import dev.umpire.description.generate.Purpose;
import dev.umpire.description.structure.InvalidDescription;
import dev.umpire.problemformat.DrillRules;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.Growth;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.testdata.CaseArguments;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the keys of {@code umpire.yaml} that name programs or say how inputs are made. */
record GeneratorKeys(PackageFiles files, DescriptionKeys descriptions) {
    /** A program is run once for each input, so described drills are as many as fit into about this many inputs. */
    private static final int INPUTS_OF_DRILLS = 7;

    private static final int FEWEST_DESCRIBED_DRILLS = 40;

    Optional<String> program(Yaml value, String written) {
        String path = written.replaceAll("^\\./|/$", "");
        if (!written.isEmpty() && !files.exists(path)) {
            value.report("names " + written + ", which is not in the package. Give its path from the package's root,"
                    + " with / between folders and no interpreter before it.");
        }
        return Optional.of(path).filter(files::exists);
    }

    /** A part's own generator, or else its description. */
    Optional<Generator> ofPart(Yaml generator, @Nullable Description description) {
        if (generator.isPresent()) {
            return seeded(generator);
        } else if (!descriptions.isWritten()) {
            generator.report("is missing. Describe the input under 'input', or name a program that prints one.");
        }
        return descriptions.generatorOf(description);
    }

    private Optional<Generator> seeded(Yaml value) {
        return command(value, Generator.Command.SEED, "or all students would get the same input.");
    }

    private Optional<Generator> command(Yaml value, String placeholder, String reason) {
        List<String> words = value.words(List.of());
        if (words.stream().skip(1).noneMatch(word -> word.contains(placeholder))) {
            value.report("must be a program with " + placeholder + " among its arguments, " + reason);
            return Optional.empty();
        }
        return program(value, words.get(0)).map(path -> new Generator.Command(path, words.subList(1, words.size())));
    }

    /**
     * A part with a generator of its own gives no drills, because its inputs may have a structure that the description
     * does not say.
     *
     * @param described the generators of the parts whose descriptions may make drills
     */
    Optional<DrillRules> drills(Yaml drills, List<Generator.Described> described, CaseArguments arguments) {
        if (drills.scalar().filter(word -> word.matches("none|false")).isPresent()) {
            return Optional.empty();
        }
        if (drills.isMap()) {
            drills.allowOnly(List.of("generator", "count"), Finding.Level.ERROR);
        }
        Yaml command = drills.isMap() ? drills.get("generator") : drills;
        List<Generator> generators =
                command.isPresent() ? seeded(command).stream().toList() : List.copyOf(described);
        int usual = command.isPresent() ? DrillRules.MOST : usualCount(described);
        int most = drills.get("count").wholeNumber(usual, 1, DrillRules.MOST);
        if (generators.isEmpty() && drills.isMap() && !command.isPresent() && !descriptions.isWritten()) {
            command.report("is missing. Name a program that prints a tiny input.");
        }
        return generators.isEmpty()
                ? Optional.empty()
                : Optional.of(new DrillRules(generators, most, descriptions.ofProblem(), arguments));
    }

    private int usualCount(List<Generator.Described> described) {
        long tests = DrillRules.MOST;
        for (Generator.Described generator : described) {
            try {
                tests = Math.min(tests, generator.description().generator().mostTests());
            } catch (InvalidDescription e) {
                descriptions.report(e);
            }
        }
        return (int) Math.min(DrillRules.MOST, Math.max(FEWEST_DESCRIBED_DRILLS, INPUTS_OF_DRILLS * tests));
    }

    /** Without a generator, the inputs come from the last described part, which is usually the largest. */
    Optional<Growth> growth(Yaml growth, List<Generator.Described> described) {
        if (!growth.isPresent()) {
            return Optional.empty();
        }
        if (growth.isMap()) {
            growth.allowOnly(List.of("generator", "expect", "size"), Finding.Level.ERROR);
        }
        Yaml expect = growth.isMap() ? growth.get("expect") : growth;
        Optional<String> name = Optional.of(expect.text()).map(unused -> expect.oneOf(Growth.NAMES));
        Optional<Generator> generator = growth.get("generator").isPresent() || !descriptions.isWritten()
                ? command(growth.get("generator"), Generator.Command.SIZE, "to say how large the input is to be.")
                : enlarged(
                        described.isEmpty()
                                ? descriptions.ofProblem()
                                : described.get(described.size() - 1).description(),
                        growth.get("size"));
        return generator.flatMap(made -> name.map(known -> Growth.of(made, known)));
    }

    private Optional<Generator> enlarged(@Nullable Description description, Yaml size) {
        if (description == null) {
            return Optional.empty();
        }
        String name = size.isPresent() ? size.text() : null;
        try {
            description.generator().enlargedTo(1, name);
            return Optional.of(new Generator.Described(description, Purpose.GROWTH, 1, name));
        } catch (InvalidDescription e) {
            descriptions.report(e);
            return Optional.empty();
        }
    }
}
