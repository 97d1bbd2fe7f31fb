package dev.umpire.problemformat.yaml;

import dev.umpire.problemformat.Numbers;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Timing;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What DOMjudge's own files add to a package. */
public record DomjudgeFiles(Optional<String> name, Optional<Duration> timeLimit) {
    public static final String INI = "domjudge-problem.ini";
    public static final String TIME_LIMIT = ".timelimit";

    private static final Pattern SETTING = Pattern.compile("(?m)^\\h*([\\w-]+)\\h*=(.*)$");

    static DomjudgeFiles read(PackageFiles files, boolean hasOwnValidator) throws IOException {
        Map<String, String> settings = new HashMap<>();
        if (files.isFile(INI)) {
            SETTING.matcher(files.text(INI).orElse(""))
                    .results()
                    .forEach(line -> settings.put(line.group(1), unquoted(line.group(2))));
            settings.values().removeIf(String::isEmpty);
        }
        for (String key : List.of("special_run", "special_compare")) {
            if (settings.containsKey(key) && !hasOwnValidator) {
                files.findings()
                        .error(
                                INI,
                                "'" + key + "' names a program that is installed in DOMjudge, without which verdicts"
                                        + " would be wrong. Put it in the package as an output validator.");
            }
        }
        Optional<Duration> inIni = seconds(files, INI, Optional.ofNullable(settings.get("timelimit")));
        Optional<Duration> inFile =
                seconds(files, TIME_LIMIT, files.isFile(TIME_LIMIT) ? files.text(TIME_LIMIT) : Optional.empty());
        if (inIni.isPresent() && inFile.isPresent() && !inIni.equals(inFile)) {
            files.findings().error(TIME_LIMIT, "This differs from the time limit in " + INI + ". Keep one of them.");
        }
        return new DomjudgeFiles(Optional.ofNullable(settings.get("name")), inFile.or(() -> inIni));
    }

    private static String unquoted(String value) {
        return value.strip().replaceFirst("^(['\"])(.*)\\1$", "$2").strip();
    }

    private static Optional<Duration> seconds(PackageFiles files, String path, Optional<String> written) {
        Optional<Duration> limit = written.flatMap(Numbers::parse)
                .map(BigDecimal::doubleValue)
                .filter(seconds -> seconds >= Timing.SHORTEST_SECONDS && seconds <= Timing.LONGEST_SECONDS)
                .map(seconds -> Duration.ofMillis(Math.round(1000 * seconds)));
        if (written.isPresent() && limit.isEmpty()) {
            files.findings().error(path, "The time limit must be a number of seconds from 0.01 to 600.");
        }
        return limit;
    }
}
