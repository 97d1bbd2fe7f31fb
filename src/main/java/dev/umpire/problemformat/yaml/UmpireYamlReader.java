package dev.umpire.problemformat.yaml;

import static java.util.Objects.requireNonNullElse;

import dev.umpire.description.Description;
import dev.umpire.problemformat.Finding;
import dev.umpire.problemformat.Generator;
import dev.umpire.problemformat.PackageFiles;
import dev.umpire.problemformat.Part;
import dev.umpire.problemformat.testdata.CaseArguments;
import dev.umpire.problemformat.testdata.GroupSettings;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code umpire.yaml}. No other judge uses the file, so every mistake in it is an error. */
public final class UmpireYamlReader {
    private static final List<String> KEYS = List.of(
            "reference",
            "input",
            "where",
            "parts",
            "drills",
            "growth",
            "hints",
            "play",
            "tags",
            "difficulty",
            "checker",
            "interactor");
    private static final List<String> PART_KEYS =
            List.of("name", "points", "where", "generator", "window", "submissions");
    private static final BigDecimal USUAL_POINTS = BigDecimal.valueOf(100);
    private static final Pattern WINDOW =
            Pattern.compile("(?:(\\d{1,4})d *)?(?:(\\d{1,5})h *)?(?:(\\d{1,6})m *)?(?:(\\d{1,8})s)?");

    private final PackageFiles files;
    private final Yaml yaml;
    private final GroupSettings secret;
    private final DescriptionKeys descriptions;
    private final GeneratorKeys generators;

    public UmpireYamlReader(PackageFiles files, GroupSettings data) throws IOException {
        this.files = files;
        this.yaml = files.yaml(UmpireYaml.PATH);
        this.secret = data.in(files, "data/secret");
        yaml.allowOnly(KEYS, Finding.Level.ERROR);
        this.descriptions = new DescriptionKeys(yaml, secret.problem().constants(), files.findings());
        this.generators = new GeneratorKeys(files, descriptions);
    }

    public UmpireYaml withoutParts() {
        return UmpireYaml.onlyWith(descriptions.ofProblem());
    }

    public UmpireYaml settings(List<Part> parts) {
        Yaml reference = yaml.get("reference");
        Yaml hints = yaml.get("hints");
        Yaml play = yaml.get("play");
        Map<String, String> sentences = new LinkedHashMap<>();
        for (String solution : hints.keys()) {
            generators
                    .program(hints, solution)
                    .ifPresent(path -> sentences.put(path, hints.get(solution).text()));
        }
        play.allowOnly(List.of("ends_on"), Finding.Level.ERROR);
        List<Generator.Described> described = parts.stream()
                .flatMap(part -> part.inputs() instanceof Generator.Described one ? Stream.of(one) : Stream.empty())
                .toList();
        boolean hasOutputs = !secret.problem().type().interactive();
        return new UmpireYaml(
                generators.program(reference, reference.text()).orElse(null),
                descriptions.ofProblem(),
                generators
                        .drills(yaml.get("drills"), hasOutputs ? described : List.of(), secret.arguments())
                        .orElse(null),
                generators.growth(yaml.get("growth"), described).orElse(null),
                Collections.unmodifiableMap(sentences),
                play.get("ends_on").words(List.of()));
    }

    public Classification classification() {
        return Classification.read(yaml.get("tags"), secret.problem().keywords(), yaml.get("difficulty"));
    }

    /** Leaves out a part whose generator cannot be used. */
    public List<Part> parts() throws IOException {
        Yaml list = yaml.get("parts");
        if (secret.problem().type().submitAnswer()) {
            list.report("cannot be generated for a submit-answer problem, whose parts are its test cases. Remove"
                    + " umpire.yaml, or that type from problem.yaml.");
        } else if (!list.isPresent() && descriptions.isWritten()) {
            return part("main", USUAL_POINTS, Yaml.absent()).stream().toList();
        } else if (list.items().isEmpty()) {
            list.report(
                    "must list at least one part, each with a name and points. Or describe the input under 'input'.");
        }
        List<Part> parts = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Yaml item : list.items()) {
            item.allowOnly(PART_KEYS, Finding.Level.ERROR);
            String name = item.get("name").text();
            if (!name.isEmpty() && !Part.NAME.matcher(name).matches()) {
                item.get("name").report("must be at most 64 letters, digits, dots, hyphens and underscores.");
            } else if (!name.isEmpty() && !names.add(name)) {
                item.get("name").report("repeats the name " + name + ".");
            }
            part(name, points(item.get("points")), item).ifPresent(parts::add);
        }
        return List.copyOf(parts);
    }

    private Optional<Part> part(String name, BigDecimal points, Yaml item) throws IOException {
        Duration window = window(item.get("window"));
        int tries = item.get("submissions").wholeNumber(Part.DEFAULT_TRIES, 1, 1_000_000);
        CaseArguments arguments = secret.in(files, "data/secret/" + name).arguments();
        Description description = descriptions.ofPart(item.get("where"));
        return generators
                .ofPart(item.get("generator"), description)
                .map(generator -> new Part(name, points, generator, description, window, tries, arguments));
    }

    private static BigDecimal points(Yaml value) {
        Optional<BigDecimal> points = value.number()
                .filter(number -> number.signum() >= 0 && number.compareTo(Part.MOST_POINTS) <= 0)
                .filter(number -> number.stripTrailingZeros().scale() <= 2);
        if (points.isEmpty()) {
            value.report("must be a number from 0 to " + Part.MOST_POINTS + " with at most two decimals.");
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
}
