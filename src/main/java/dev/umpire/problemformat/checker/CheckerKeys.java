package dev.umpire.problemformat.checker;

import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.yaml.UmpireYaml;
import dev.umpire.problemformat.yaml.Yaml;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What {@code umpire.yaml} says about judging outputs.
 *
 * @param flags for the default validator, from a checker that is named
 * @param programs by their paths: the interactor if there is one, and then the checker if it is a program
 */
public record CheckerKeys(List<String> flags, Map<String, Conventions> programs, boolean hasInteractor) {
    public static final String CHECKER = "checker";
    public static final String INTERACTOR = "interactor";

    private static final Pattern PROGRAM =
            Pattern.compile("(testlib )?(?:\\./)?([^ ,]+?)/?(?: out of ([1-9]\\d{0,8}))?");

    public static CheckerKeys read(PackageFiles files) throws IOException {
        Yaml yaml = files.isFile(UmpireYaml.PATH) ? files.yaml(UmpireYaml.PATH) : Yaml.absent();
        Yaml interactor = yaml.get(INTERACTOR);
        Yaml checker = yaml.get(CHECKER);
        Map<String, Conventions> programs = new LinkedHashMap<>();
        if (interactor.isPresent() && !addProgram(files, interactor, programs)) {
            interactor.report("must be the path of a program in the package.");
        }
        boolean mayBeChecked = programs.values().stream().allMatch(Conventions::testlib);
        boolean isNamed = checker.isPresent() && !addProgram(files, checker, programs);
        if (interactor.isPresent() && checker.isPresent() && (isNamed || !mayBeChecked)) {
            checker.report("can stand beside an interactor only as a program that reads what a testlib interactor"
                    + " writes. Remove it, and let the interactor decide.");
        }
        return new CheckerKeys(
                isNamed ? NamedCheckers.flagsOf(names(checker), checker) : List.of(),
                Collections.unmodifiableMap(programs),
                interactor.isPresent());
    }

    /** Returns false if the value is not meant as a program. */
    private static boolean addProgram(PackageFiles files, Yaml value, Map<String, Conventions> programs)
            throws IOException {
        Matcher written =
                PROGRAM.matcher(StringUtils.normalizeSpace(value.scalar().orElse("")));
        if (!written.matches()) {
            return false;
        }
        String path = written.group(2);
        boolean saysTestlib = written.group(1) != null;
        if (files.exists(path)) {
            Conventions conventions = Conventions.ofChecker(files, path, saysTestlib, written.group(3));
            if (conventions.outOf() != null && !conventions.testlib()) {
                value.report("has 'out of', which is for the points of a testlib checker. Remove that.");
            }
            programs.put(path, conventions);
            return true;
        }
        boolean isPath = saysTestlib || StringUtils.containsAny(path, '.', '/');
        if (isPath) {
            value.report("names " + path + ", which is not in the package. Give its path from the package's root.");
        }
        return isPath;
    }

    private static List<String> names(Yaml checker) {
        return (checker.items().isEmpty() ? List.of(checker) : checker.items())
                .stream()
                        .flatMap(item -> Arrays.stream(StringUtils.split(item.text(), ',')))
                        .map(StringUtils::normalizeSpace)
                        .toList();
    }

    public boolean isEmpty() {
        return flags.isEmpty() && programs.isEmpty();
    }
}
