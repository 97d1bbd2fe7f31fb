package dev.umpire.verify.mutation;

import dev.umpire.judge.PackagePrograms;
import dev.umpire.judge.Parallel;
import dev.umpire.judge.ProblemFault;
import dev.umpire.problemformat.solution.Solution;
import dev.umpire.run.Program;
import dev.umpire.run.build.BuildFailure;
import dev.umpire.run.build.Source;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import dev.umpire.run.language.family.Family;
import dev.umpire.text.TextDecoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Builds the mutants of a package's reference. One that does not compile is left out. */
public final class Mutants {
    /** A mutation that has been built. */
    public record Mutant(Mutation mutation, Program program) {}

    /** Python and Java build all their mutants in one run of the compiler. Other languages take one for each. */
    private static final int MOST_TOGETHER = 16;

    private static final int MOST_ONE_BY_ONE = 6;
    private static final int LARGEST_SOURCE = 32 << 10;
    private static final int TRIES_TO_COMPILE = 3;
    private static final Pattern BLAMED = Pattern.compile("\\bmutant(\\d+)(?:[/\\\\]|\\.py)");

    private final PackagePrograms programs;
    private final String reference;
    private final Language language;
    private final Path folder;

    private Mutants(PackagePrograms programs, String reference, Language language, Path folder) {
        this.programs = programs;
        this.reference = reference;
        this.language = language;
        this.folder = folder;
    }

    /** There are none unless the reference is one short source file with no driver. */
    public static List<Mutant> of(PackagePrograms programs, String reference, Path folder)
            throws ProblemFault, IOException, InterruptedException {
        Path root = programs.problem().root();
        Path file = root.resolve(reference);
        Language language = programs.problem()
                .solution(reference)
                .map(Solution::language)
                .map(Languages::ofCode)
                .orElseGet(() -> Languages.ofFile(reference))
                .orElse(null);
        if (language == null
                || !Files.isRegularFile(file)
                || Files.size(file) > LARGEST_SOURCE
                || Files.exists(root.resolve("include"))) {
            return List.of();
        }
        String source = TextDecoding.read(Files.readAllBytes(file)).content();
        Mutants mutants = new Mutants(programs, reference, language, folder);
        return language.family() == Family.PYTHON || language.code().equals("java")
                ? mutants.together(Mutations.of(source, language, MOST_TOGETHER))
                : mutants.oneByOne(Mutations.of(source, language, MOST_ONE_BY_ONE));
    }

    private Program build(String name, Path path, @Nullable String entry)
            throws BuildFailure, IOException, InterruptedException {
        return programs.builder()
                .build(
                        new Source(name, path, language.code(), entry, null),
                        programs.problem().limits().memoryBytes());
    }

    private List<Mutant> oneByOne(List<Mutation> mutations) throws IOException, InterruptedException {
        SortedMap<Integer, Mutant> built = new ConcurrentSkipListMap<>();
        Parallel.forEach(IntStream.range(0, mutations.size()).boxed().toList(), number -> {
            String name = "mutant" + number + language.endings().get(0);
            Path file = Files.writeString(
                    folder.resolve(name), mutations.get(number).source());
            try {
                built.put(number, new Mutant(mutations.get(number), build(name, file, null)));
            } catch (BuildFailure notAProgram) {
                built.remove(number);
            }
        });
        return List.copyOf(built.values());
    }

    /** The compiler's message names the mutants that it refuses, and the rest are built again without those. */
    private List<Mutant> together(List<Mutation> mutations) throws ProblemFault, IOException, InterruptedException {
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, mutations.size()).boxed().toList());
        for (int tried = 0; tried < TRIES_TO_COMPILE && !left.isEmpty(); tried++) {
            String name = "mutants-" + tried;
            Path sources = Files.createDirectory(folder.resolve(name));
            List<String> entries = new ArrayList<>();
            for (int number : left) {
                entries.add(write(mutations.get(number), "mutant" + number, sources));
            }
            try {
                List<Mutant> built = new ArrayList<>();
                for (int i = 0; i < left.size(); i++) {
                    built.add(new Mutant(mutations.get(left.get(i)), build(name, sources, entries.get(i))));
                }
                return built;
            } catch (BuildFailure failure) {
                left.removeAll(BLAMED.matcher(String.valueOf(failure.getMessage()))
                        .results()
                        .map(blamed -> Integer.valueOf(blamed.group(1)))
                        .toList());
            }
        }
        return List.of();
    }

    /** Returns the mutant's entry point. Each Java mutant gets a package of its own. */
    private String write(Mutation mutation, String name, Path sources)
            throws ProblemFault, IOException, InterruptedException {
        if (language.family() == Family.PYTHON) {
            Files.writeString(sources.resolve(name + ".py"), mutation.source());
            return name + ".py";
        }
        Files.writeString(
                Files.createDirectory(sources.resolve(name)).resolve(FilenameUtils.getName(reference)),
                "package " + name + "; " + mutation.source().replaceFirst("(?m)^\\s*package\\s+[\\w.]+\\s*;", ""));
        List<String> command = programs.buildSolution(reference).command();
        return name + "." + command.get(command.size() - 1).replaceFirst(".*\\.", "");
    }
}
