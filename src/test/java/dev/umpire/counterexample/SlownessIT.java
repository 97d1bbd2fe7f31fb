package dev.umpire.counterexample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.umpire.judge.Verdict;
import dev.umpire.judge.source.TimeFactor;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These programs spend CPU time by the clock, so their growth is the same on any machine. */
@Tag("slow")
class SlownessIT {
    private static final String LONG = IntStream.range(0, 5000)
            .mapToObj(i -> Integer.toString(i * 7919 % 10_007 + 50))
            .collect(Collectors.joining(" ", "5000/", "/"));

    @TempDir
    Path folder;

    private SearchResult taking(String seconds) throws Exception {
        String spends = "while (clock() < (" + seconds + ") * CLOCKS_PER_SEC) {}";
        return new Searches(Searches.largest(folder, "2/-731 -58213/", LONG), folder)
                .of("c", "#include <time.h>\n" + Searches.largestIn(spends, "best"));
    }

    @Test
    void aQuadraticProgramIsNamedWithAPlot() throws Exception {
        SearchResult result = taking("1.0 * n * n / 4e6");

        assertThat(result.hint()).contains("about n^2");
        assertThat(result.growth().yours())
                .hasSizeBetween(3, 5)
                .allSatisfy(point ->
                        assertThat(point.seconds()).isCloseTo(point.size() * point.size() / 4e6, within(0.08)));
        assertThat(result.growth().reference())
                .extracting(GrowthPlot.Point::size)
                .contains(5000L);
    }

    @Test
    void aProgramThatStartsSlowlyIsStillJudgedOnSmallInputs() throws Exception {
        String starts = "while (clock() < 0.5 * CLOCKS_PER_SEC) {}";

        SearchResult result = new Searches(Searches.largest(folder, "2/-731 -58213/"), folder)
                .of("c", "#include <time.h>\n" + Searches.largestIn(starts, "best < 0 ? 0 : best"));

        assertThat(result.found().input()).isEqualTo("1\n-1\n");
    }

    @Test
    void aSearchHoldsAProgramToTheLimitOfItsTimeFactor() throws Exception {
        Searches searches = new Searches(Searches.largest(folder, "2/-731 -58213/"), folder);
        searches.timeFactor = new TimeFactor(new BigDecimal("0.1"));
        String dawdles = "while (best < 0 && clock() < 0.8 * CLOCKS_PER_SEC) {}";

        SearchResult result = searches.of("c", "#include <time.h>\n" + Searches.largestIn(dawdles, "best"));

        assertThat(result.found().verdict()).isEqualTo(Verdict.TLE);
    }

    @Test
    void aLinearProgramThatHangsOnOneValueIsNotCalledSlow() throws Exception {
        SearchResult result = taking("n / 1e4 + (n > 1 && best == 10056 ? 100 : 0)");

        assertThat(String.valueOf(result.hint())).doesNotContain("growth");
    }
}
