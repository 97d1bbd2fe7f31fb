package dev.umpire.convert.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.umpire.convert.CannotConvert;
import dev.umpire.convert.PackageWriter;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.InvalidPackage;
import dev.umpire.problemformat.archive.PackageSource;
import dev.umpire.run.build.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A Polygon export that has been opened. */
public final class PolygonImport {
    private static final int MEBIBYTE = 1 << 20;
    private static final int USUAL_OUTPUT_MEBIBYTES = 8;
    private static final int MOST_OUTPUT_MEBIBYTES = 256;

    private final PolygonExport export;
    private final Path folder;

    private PolygonImport(PolygonExport export, Path folder) {
        this.export = export;
        this.folder = folder;
    }

    /** Unpacks a zip or a folder into the scratch folder {@code folder}. What is left out goes to {@code findings}. */
    public static PolygonImport open(Path source, Path folder, Findings findings) throws IOException, CannotConvert {
        Path unpacked = folder.resolve("export");
        try (PackageSource opened = PackageSource.open(source, findings)) {
            opened.copyTo(unpacked);
        } catch (InvalidPackage e) {
            throw new CannotConvert(String.valueOf(e.getMessage()));
        }
        return new PolygonImport(PolygonExport.read(unpacked, findings), folder);
    }

    /** Polygon's short name of the problem, which may be empty. */
    public String shortName() {
        return export.problem().attribute("short-name");
    }

    /** Returns the package's folder, which is within the scratch folder. */
    public Path convert(Toolchain toolchain) throws IOException, InterruptedException, CannotConvert {
        checkStreams();
        Map<String, Object> limits = new LinkedHashMap<>();
        limits.put("time_limit", limit("time-limit") / 1000.0);
        limits.put("memory", Math.max(1, limit("memory-limit") / MEBIBYTE));
        PackageWriter target = new PackageWriter(folder.resolve("package"));
        Statements statements = new Statements(export, target);
        Programs programs = new Programs(export, target);
        TestDataWriter tests = new TestDataWriter(
                export,
                target,
                new TestFiles(export, toolchain, target.root().resolve("include"), folder.resolve("work")));
        statements.write();
        programs.write();
        tests.write(statements.examples(), programs.givesPartialPoints());
        long output = Math.min(MOST_OUTPUT_MEBIBYTES, 2 * tests.largestAnswer() / MEBIBYTE + 1);
        if (output > USUAL_OUTPUT_MEBIBYTES) {
            limits.put("output", output);
        }
        writeProblemYaml(target, statements.names(), tests.hasPoints(), limits);
        return target.root();
    }

    private void checkStreams() throws CannotConvert {
        Xml problem = export.problem();
        if (!problem.attribute("judging", "run-count").matches("1?")) {
            throw new CannotConvert("This problem runs a solution several times on a test, which Umpire does not.");
        }
        for (String stream : List.of("input-file", "output-file")) {
            String file = problem.attribute("judging", stream);
            if (!file.matches("(std(in|out))?")) {
                export.warn(
                        PolygonExport.DESCRIPTOR,
                        "Solutions use the file " + file
                                + ". Here they use the standard streams, so change them and the statement.");
            }
        }
    }

    private long limit(String name) throws CannotConvert {
        String written = export.testset().text(name);
        if (!written.matches("[1-9]\\d{0,14}")) {
            throw new CannotConvert(
                    "In problem.xml, <" + name + "> must be a positive whole number, not '" + written + "'.");
        }
        return Long.parseLong(written);
    }

    private void writeProblemYaml(
            PackageWriter target, Map<String, String> names, boolean scoring, Map<String, Object> limits)
            throws IOException {
        Xml problem = export.problem();
        String type = scoring ? "scoring" : "pass-fail";
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("problem_format_version", "2025-09");
        keys.put("type", problem.first("assets/interactor").isPresent() ? List.of(type, "interactive") : type);
        keys.put("name", names.isEmpty() ? shortName() : names);
        keys.put(
                "uuid",
                UUID.nameUUIDFromBytes((problem.attribute("url") + shortName()).getBytes(UTF_8))
                        .toString());
        List<String> tags = problem.all("tags/tag").stream()
                .map(tag -> tag.attribute("value"))
                .toList();
        if (!tags.isEmpty()) {
            keys.put("keywords", tags);
        }
        keys.put("limits", limits);
        target.yaml("problem.yaml", keys);
    }
}
