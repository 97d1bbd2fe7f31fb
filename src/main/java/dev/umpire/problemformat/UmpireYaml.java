package dev.umpire.problemformat;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The contents of {@code umpire.yaml}. */
record UmpireYaml(
        String reference, List<Part> parts, @Nullable Generator drills, Map<String, String> hints) {
    private static final List<String> KEYS = List.of("reference", "parts", "drills", "growth", "hints", "play");
    private static final List<String> PART_KEYS = List.of("name", "points", "generator", "window", "submissions");
    private static final Pattern PART_NAME = Pattern.compile("\\w[\\w.-]{0,63}");
    private static final Pattern WINDOW =
            Pattern.compile("(?:(\\d{1,4})d *)?(?:(\\d{1,5})h *)?(?:(\\d{1,6})m *)?(?:(\\d{1,8})s)?");
    private static final BigDecimal MOST_POINTS = BigDecimal.valueOf(1_000_000);

    static UmpireYaml read(PackageFiles files) throws IOException {
        Yaml yaml = files.yaml("umpire.yaml");
        yaml.allowOnly(KEYS);
        Yaml reference = yaml.get("reference");
        Yaml drills = yaml.get("drills");
        Yaml hints = yaml.get("hints");
        Map<String, String> sentences = new LinkedHashMap<>();
        for (String solution : hints.keys()) {
            sentences.put(program(files, hints, solution), hints.get(solution).text());
        }
        return new UmpireYaml(
                program(files, reference, reference.text()),
                parts(files, yaml.get("parts")),
                drills.isPresent() ? generator(files, drills) : null,
                Collections.unmodifiableMap(sentences));
    }

    private static List<Part> parts(PackageFiles files, Yaml list) throws IOException {
        if (list.items().isEmpty()) {
            list.report("must list at least one part, each with a name, points and a generator.");
        }
        ValidatorArguments shared = ValidatorArguments.NONE.under(files, "data").under(files, "data/secret");
        List<Part> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Yaml item : list.items()) {
            item.allowOnly(PART_KEYS);
            String name = item.get("name").text();
            if (!name.isEmpty() && !PART_NAME.matcher(name).matches()) {
                item.get("name").report("must be at most 64 letters, digits, dots, hyphens and underscores.");
            } else if (!name.isEmpty() && !names.add(name)) {
                item.get("name").report("repeats the name " + name + ".");
            }
            parts.add(new Part(
                    name,
                    points(item.get("points")),
                    generator(files, item.get("generator")),
                    window(item.get("window")),
                    item.get("submissions").wholeNumber(10, 1, 1_000_000),
                    shared.under(files, "data/secret/" + name)));
        }
        return List.copyOf(parts);
    }

    private static BigDecimal points(Yaml value) {
        Optional<BigDecimal> points = value.number()
                .filter(number -> number.signum() >= 0 && number.compareTo(MOST_POINTS) <= 0)
                .filter(number -> number.stripTrailingZeros().scale() <= 2);
        if (points.isEmpty()) {
            value.report("must be a number from 0 to " + MOST_POINTS + " with at most two decimals.");
        }
        return points.orElse(BigDecimal.ZERO);
    }

    private static @Nullable Duration window(Yaml value) {
        if (!value.isPresent()) {
            return null;
        }
        Matcher matcher = WINDOW.matcher(value.text());
        Duration window = Duration.ZERO;
        if (matcher.matches()) {
            List<ChronoUnit> units = List.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS);
            for (int i = 0; i < units.size(); i++) {
                window = window.plus(Long.parseLong(requireNonNullElse(matcher.group(i + 1), "0")), units.get(i));
            }
        }
        if (window.isZero()) {
            value.report("must be a length of time with its unit, such as 90s, 10m, 1h30m or 2d.");
        }
        return window;
    }

    private static Generator generator(PackageFiles files, Yaml value) {
        List<String> words = value.words(List.of());
        if (words.stream().skip(1).noneMatch(word -> word.contains(Generator.SEED))) {
            value.report("must be a program with " + Generator.SEED + " among its arguments, or all students would"
                    + " get the same input.");
            return new Generator("", List.of());
        }
        return new Generator(program(files, value, words.get(0)), words.subList(1, words.size()));
    }

    private static String program(PackageFiles files, Yaml value, String written) {
        String path = written.replaceAll("^\\./|/$", "");
        if (!written.isEmpty() && !files.exists(path)) {
            value.report("names " + written + ", which is not in the package.");
        }
        return path;
    }
}
