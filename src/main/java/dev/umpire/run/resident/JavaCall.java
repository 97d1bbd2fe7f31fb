package dev.umpire.run.resident;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.umpire.run.Run;
import dev.umpire.run.language.Java;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program's command comes to, if that is no more than a call of a main method in its folder. */
public record JavaCall(String mainClass, List<String> arguments, long stackBytes) {
    /** The package format has validators in Java come with a script. These options change only its speed. */
    private static final Pattern PLAIN_SCRIPT = Pattern.compile("#!/bin/(?:ba)?sh\n(?:#[^\n]*\n|\n)*+(?:exec )?java"
            + "(?: -XX:(?:TieredStopAtLevel=[1-4]|\\+Use(?:G1|Serial)GC|-UsePerfData))*+"
            + " -cp \"\\$\\(dirname \"\\$0\"\\)\" (\\w[\\w.]*) \"\\$@\"\n*");

    private static final int LONGEST_SCRIPT = 1000;
    private static final long DEFAULT_STACK_BYTES = 1 << 20;

    public static Optional<JavaCall> of(Run run) throws IOException {
        List<String> command = run.program().command();
        Path folder = run.program().folder();
        List<String> launcher = Java.launcher(folder, run.limits().memoryBytes());
        // The class that starts every program comes between.
        int words = launcher.size() + 1;
        if (command.size() > words && command.subList(0, launcher.size()).equals(launcher)) {
            return Optional.of(
                    new JavaCall(command.get(words), command.subList(words + 1, command.size()), Java.STACK_BYTES));
        }
        Path script = folder.resolve("run");
        if (!command.get(0).equals(script.toString()) || Files.size(script) > LONGEST_SCRIPT) {
            return Optional.empty();
        }
        Matcher plain = PLAIN_SCRIPT.matcher(Files.readString(script, ISO_8859_1));
        return plain.matches()
                ? Optional.of(new JavaCall(plain.group(1), command.subList(1, command.size()), DEFAULT_STACK_BYTES))
                : Optional.empty();
    }
}
