package dev.umpire.convert.polygon;

import dev.umpire.convert.CannotConvert;
import dev.umpire.problemformat.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A test that {@code problem.xml} lists.
 *
 * @param name its number, padded so that names sort as numbers do
 * @param input the path of its input in the export, where the file may be missing
 */
record TestEntry(String name, String input, String answer, Xml element) {
    static List<TestEntry> of(Xml testset) {
        List<Xml> tests = testset.all("tests/test");
        int digits = Math.max(2, Integer.toString(tests.size()).length());
        return IntStream.rangeClosed(1, tests.size())
                .mapToObj(number -> new TestEntry(
                        StringUtils.leftPad(Integer.toString(number), digits, '0'),
                        PolygonExport.pathOf(testset, "input-path-pattern", number),
                        PolygonExport.pathOf(testset, "answer-path-pattern", number),
                        tests.get(number - 1)))
                .toList();
    }

    boolean isSample() {
        return element.attribute("sample").equals("true");
    }

    /** Empty if it is in none. */
    String group() {
        return element.attribute("group");
    }

    /** The points of a test's or a group's element, which are 0 if it gives none. */
    static BigDecimal pointsOf(Xml element) throws CannotConvert {
        String written = StringUtils.defaultIfEmpty(element.attribute("points"), "0");
        return Numbers.parse(written)
                .filter(points -> points.signum() >= 0)
                .orElseThrow(() -> new CannotConvert(
                        "problem.xml gives '" + written + "' points, which is no number of 0 or more."));
    }
}
