package dev.umpire.problem.form;

import dev.umpire.platform.Fields;
import dev.umpire.platform.Refusal;
import dev.umpire.run.language.Language;
import dev.umpire.run.language.Languages;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the form's programs as a file. */
record ProgramFile(String name, String source) {
    private static final Pattern PUBLIC_CLASS =
            Pattern.compile("(?m)^[ \\t]*public +(?:final +)?(?:class|record|enum|interface) +([A-Za-z_]\\w{0,100})");

    /** Refuses with 422 a program that is missing, or in an unknown language. */
    static ProgramFile of(String field, String usualName, SimpleProblem.@Nullable Code given) {
        SimpleProblem.Code code = Fields.required(field, given);
        String source = SimplePackage.text(Fields.required(field, code.source()));
        Language language = Languages.all().stream()
                .filter(one -> one.code().equals(code.language()))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("The language of the " + field + " must be one of "
                        + Languages.all().stream().map(Language::code).collect(Collectors.joining(", ")) + "."));
        // In a package only the ending tells the language, and some languages share their first.
        String ending = language.endings().stream()
                .filter(own -> Languages.ofFile(own).equals(Optional.of(language)))
                .findFirst()
                .orElse(language.endings().get(0));
        // Java insists that a public class is named like its file.
        Matcher declared = PUBLIC_CLASS.matcher(source);
        String name = !ending.equals(".java")
                ? usualName.toLowerCase(Locale.ROOT)
                : declared.find() ? declared.group(1) : usualName;
        return new ProgramFile(name + ending, source);
    }
}
