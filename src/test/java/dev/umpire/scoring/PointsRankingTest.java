package dev.umpire.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PointsRankingTest {
    private static final Map<String, Set<String>> PARTS =
            Map.of("two", Set.of("small", "large"), "one", Set.of("main"));

    private static PartResult result(String username, String problem, String part, String score, int minute) {
        return new PartResult(
                username,
                problem,
                part,
                new BigDecimal(score),
                Instant.EPOCH.plusSeconds(60L * minute),
                !score.equals("0"),
                1);
    }

    private static List<Standing> rank(PartResult... results) {
        return PointsRanking.rank(List.of(results), PARTS);
    }

    @Test
    void equalScoresShareARankAndAreListedByWhoGotThereFirst() {
        assertThat(rank(
                        result("ann", "two", "small", "30", 1),
                        result("ann", "two", "large", "70", 9),
                        result("bob", "one", "main", "100.00", 5),
                        result("cat", "two", "small", "30", 0)))
                .extracting(Standing::rank, Standing::username)
                .containsExactly(tuple(1, "bob"), tuple(1, "ann"), tuple(3, "cat"));
    }

    @Test
    void aLaterFailureElsewhereCostsNoPlace() {
        assertThat(rank(
                        result("zoe", "two", "small", "30", 1),
                        result("zoe", "one", "main", "0", 9),
                        result("ann", "two", "small", "30", 2)))
                .extracting(Standing::username)
                .containsExactly("zoe", "ann");
    }

    @Test
    void aProblemIsSolvedWhenAllItsPartsAre() {
        Standing row = rank(
                        result("ann", "two", "small", "30", 1),
                        result("ann", "two", "large", "0", 2),
                        result("ann", "one", "main", "100", 3))
                .get(0);
        assertThat(row.solved()).isEqualTo(1);
        assertThat(row.score()).isEqualByComparingTo("130");
        assertThat(row.problems())
                .containsExactly(
                        new Standing.Cell("one", new BigDecimal(100), true, 1),
                        new Standing.Cell("two", new BigDecimal(30), false, 2));
    }
}
