package dev.umpire.convert.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.compare.ComparisonRules;
import dev.umpire.compare.Order;
import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.Scripts;
import dev.umpire.description.Description;
import dev.umpire.description.structure.Structure;
import dev.umpire.judge.Bytes;
import dev.umpire.judge.PackagePrograms;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.problemformat.checker.Conventions;
import dev.umpire.run.Folders;
import dev.umpire.run.build.Library;
import dev.umpire.run.build.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Writes the validators, each with all that it needs and with the format's arguments and exit codes. */
record ValidatorWriter(PackagePrograms programs, Target target) {
    private static final Pattern SCORES = Pattern.compile("score(_multiplier)?\\.txt|\\b(quitp|_pc)\\s*\\(");

    private ProblemPackage problem() {
        return programs.problem();
    }

    /** Whether a score from the output validator would count, and its source speaks of one. */
    boolean givesScores() throws IOException {
        for (String path : problem().validators().output()) {
            for (Path file : Folders.files(problem().root().resolve(path))) {
                if (!file.endsWith(Conventions.HEADER)
                        && SCORES.matcher(Bytes.of(file).head(PackageFiles.TEXT_LIMIT, ISO_8859_1))
                                .find()) {
                    return problem().type().validatorScores();
                }
            }
        }
        return false;
    }

    /** Every input validator gets a group's arguments, so the part is named only where no other could be confused. */
    static List<String> argumentsFor(ProblemPackage problem, PartGroup group) {
        return group.isOwn()
                        && group.part().description() != null
                        && problem.validators().input().isEmpty()
                ? List.of(PythonValidator.argumentFor(group.part().name()))
                : List.of();
    }

    void writeInputValidators() throws IOException, CannotConvert {
        Description description = problem().umpire().description();
        if (description != null) {
            Map<String, Structure> parts = new LinkedHashMap<>();
            for (Part part : problem().parts()) {
                Description own = part.description();
                if (own != null && !own.equals(description)) {
                    parts.put(part.name(), own.parsed().structure());
                }
            }
            target.files()
                    .text(
                            "input_validators/from_description.py",
                            PythonValidator.of(description.parsed().structure(), parts));
        }
        for (String path : problem().validators().input()) {
            String folder = "input_validators/" + FilenameUtils.getBaseName(path);
            boolean isTestlib = problem().validators().conventionsOf(path).testlib();
            if (isTestlib || needsScripts(path)) {
                wrapped(path, folder, "program").write(target.files(), folder, isTestlib);
            } else {
                copy(path, "input_validators/" + FilenameUtils.getName(path));
            }
        }
    }

    /** {@code flags} are those that the cases have. Returns whether the package now has an output validator. */
    boolean writeOutputValidator(Set<List<String>> flags) throws IOException, CannotConvert {
        List<String> all = problem().validators().output();
        String folder = target.isLegacy() ? "output_validators/checker" : "output_validator";
        if (all.isEmpty()) {
            return writeAnyOrder(flags, folder);
        }
        String first = all.get(0);
        if (problem().validators().conventionsOf(first).testlib()
                && (all.size() == 1 || problem().type().interactive())) {
            writeTestlib(all, folder);
        } else if (all.size() > 1) {
            throw new CannotConvert(
                    "Other judges run only one output validator. Join " + String.join(" and ", all) + ".");
        } else if (needsScripts(first)) {
            wrapped(first, folder, "program").write(target.files(), folder, false);
        } else {
            copy(
                    first,
                    Files.isDirectory(problem().root().resolve(first))
                            ? folder
                            : folder + "/" + FilenameUtils.getName(first));
        }
        return true;
    }

    private boolean writeAnyOrder(Set<List<String>> flags, String folder) throws IOException, CannotConvert {
        long free = flags.stream()
                .filter(some -> ComparisonRules.parse(some).order() != Order.FIXED)
                .count();
        if (free > 0 && free < flags.size()) {
            throw new CannotConvert(
                    "Only some test cases free the order, which one output validator cannot do. Use 'checker' in umpire.yaml.");
        } else if (free > 0) {
            target.files().text(folder + "/any_order.py", IOUtils.resourceToString("/export/any_order.py", UTF_8));
        }
        return free > 0;
    }

    /** Without scripts, the format takes only C, C++ and Python, and starts a folder of Python at one name. */
    private boolean needsScripts(String path) throws IOException {
        Path program = problem().root().resolve(path);
        boolean hasScripts = Files.exists(program.resolve("build")) || Files.exists(program.resolve("run"));
        return !programs.librariesOf(path).isEmpty()
                || (!hasScripts
                        && Source.languagesOf(Folders.files(program)).keySet().stream()
                                .anyMatch(language -> !language.code().matches("c|cpp|python3")));
    }

    /** Some judges know a program with scripts only by its {@code build}, and all need the scripts to be executable. */
    private void copy(String path, String to) throws IOException {
        target.files().copy(problem().root().resolve(path), to);
        Path copy = target.files().root().resolve(to);
        if (Files.exists(copy.resolve("run")) && !Files.exists(copy.resolve("build"))) {
            target.files().script(to + "/build", "");
        }
    }

    /** Puts the program with its libraries into the folder, where {@code name} tells it from another. */
    private Scripts wrapped(String path, String folder, String name) throws IOException, CannotConvert {
        Path program = problem().root().resolve(path);
        String inner = folder + "/" + name;
        target.files().copy(program, Files.isDirectory(program) ? inner : inner + "/" + FilenameUtils.getName(path));
        Path placed = target.files().root().resolve(inner);
        for (Library library : programs.librariesOf(path)) {
            library.copyTo(placed);
        }
        return Scripts.of(placed);
    }

    /** The second program, if there is one, is the checker after an interactor. */
    private void writeTestlib(List<String> paths, String folder) throws IOException, CannotConvert {
        StringBuilder run =
                new StringBuilder(Scripts.HERE).append(IOUtils.resourceToString("/export/testlib.sh", UTF_8));
        List<String> builds = new ArrayList<>();
        boolean interactive = problem().type().interactive();
        boolean scores = givesScores();
        run.append(interactive ? ":" : "cat").append(" >\"$feedback/output\"\n");
        for (int i = 0; i < paths.size(); i++) {
            boolean talks = interactive && i == 0;
            Scripts scripts = wrapped(paths.get(i), folder, talks ? "interactor" : "checker");
            Conventions conventions = problem().validators().conventionsOf(paths.get(i));
            builds.add(scripts.build());
            if (!conventions.testlib()) {
                run.append("exec " + scripts.start()
                        + " \"$input\" \"$answer\" \"$feedback\" \"$@\" <\"$feedback/output\" >/dev/null\n");
                continue;
            }
            boolean inPoints = scores && problem().generatedParts().isEmpty();
            String full = conventions.outOf() != null ? conventions.outOf().toString() : inPoints ? "points" : "1";
            run.append(scripts.start() + " \"$input\" \"$feedback/output\" \"$answer\" \"$@\" 2>\"$feedback/said\"")
                    .append(talks ? "" : " >/dev/null")
                    .append("\nsettle $? " + full + (scores ? " yes\n" : " no\n"));
        }
        target.files().script(folder + "/build", String.join(" &&\n", builds) + "\n");
        target.files().script(folder + "/run", run + "exit 42\n");
    }
}
