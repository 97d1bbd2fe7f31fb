package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import dev.umpire.problemformat.Findings;
import dev.umpire.problemformat.PackageFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * An unpacked Polygon export.
 *
 * @param problem the root of its {@code problem.xml}
 * @param testset the one that is judged
 */
record PolygonExport(PackageFiles files, Xml problem, Xml testset) {
    static final String DESCRIPTOR = "problem.xml";

    private static final Pattern NUMBER_IN_PATH = Pattern.compile("%(?:0([1-9]))?d");

    static PolygonExport read(Path root, Findings findings) throws IOException, CannotConvert {
        PackageFiles files = new PackageFiles(root, findings);
        if (!files.isFile(DESCRIPTOR)) {
            throw new CannotConvert(whyNoDescriptor(files));
        }
        Xml problem = Xml.read(files.resolve(DESCRIPTOR));
        List<Xml> testsets = problem.all("judging/testset");
        Xml judged = testsets.stream()
                .filter(testset -> testset.attribute("name").equals("tests") || testsets.size() == 1)
                .filter(testset -> !testset.all("tests/test").isEmpty())
                .findFirst()
                .orElseThrow(() -> new CannotConvert("problem.xml has no test set called 'tests' with a test in it."));
        testsets.stream()
                .filter(other -> !other.equals(judged))
                .forEach(other ->
                        findings.info(DESCRIPTOR, "The test set '" + other.attribute("name") + "' is left out."));
        return new PolygonExport(files, problem, judged);
    }

    private static String whyNoDescriptor(PackageFiles files) throws IOException {
        if (files.isFile("contest.xml")) {
            return "This is a whole contest. Unzip it, and import each of " + String.join(", ", files.list("problems"))
                    + ".";
        }
        return files.first("problem.yaml", "umpire.yaml", "domjudge-problem.ini")
                        .isPresent()
                ? "This is an ICPC package, which needs no import. Give it to 'umpire check' or 'umpire push'."
                : "This has no problem.xml, so it is no Polygon export. Download a package from the problem's Packages tab.";
    }

    void warn(String path, String message) {
        files.findings().warning(path, message);
    }

    /** The file that {@code problem.xml} names by this path. */
    Path file(String path) throws CannotConvert {
        if (!files.isFile(path)) {
            throw new CannotConvert("problem.xml names '" + path + "', which is not in the export.");
        }
        return files.resolve(path);
    }

    /** The path of a test's file, by a pattern of its test set such as {@code tests/%02d}. */
    static String pathOf(Xml testset, String pattern, int number) {
        Matcher place = NUMBER_IN_PATH.matcher(testset.text(pattern));
        return place.replaceFirst(found -> StringUtils.leftPad(
                Integer.toString(number), found.group(1) == null ? 0 : Integer.parseInt(found.group(1)), '0'));
    }
}
