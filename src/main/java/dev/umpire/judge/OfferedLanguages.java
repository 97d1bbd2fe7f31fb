package dev.umpire.judge;

import static java.util.stream.Collectors.joining;

import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.Mode;
import dev.umpire.problemformat.ProblemPackage;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.List;

/** Checks the languages that a package names against those that Umpire runs. */
final class OfferedLanguages {
    private static final String PATH = "problem.yaml";

    private OfferedLanguages() {}

    static void check(ProblemPackage problem, Findings findings) {
        List<String> named = problem.limits().languages();
        List<String> offered = named.stream()
                .filter(code -> Languages.ofCode(code).isPresent())
                .toList();
        List<String> lacking =
                named.stream().filter(code -> !offered.contains(code)).toList();
        if (lacking.isEmpty()) {
            return;
        }
        String fact = "languages names " + String.join(", ", lacking) + ", which Umpire does not run. ";
        String remedy =
                " Add any of " + Languages.all().stream().map(Language::code).collect(joining(", ")) + ".";
        if (!offered.isEmpty()) {
            findings.warning(PATH, fact + "Students can write only in " + String.join(", ", offered) + ".");
        } else if (problem.modes().equals(List.of(Mode.SOURCE))) {
            findings.error(PATH, fact + "Nobody could solve the problem." + remedy);
        } else {
            findings.warning(PATH, fact + "So the problem takes no programs." + remedy);
        }
    }
}
